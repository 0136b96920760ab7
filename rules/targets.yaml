# Which GPUs a command builds for. An example has no GPU unless its `env` names one.

- name: local-gpu
  why: Nothing that was named is machine code for a GPU here.
  action: builtin
  examples:
    - given: -arch=sm_80 -c a.cu
      env: SNVCC_GPUS=9.0
      expect: -arch=sm_80 -gencode=arch=compute_90,code=[sm_90,compute_90] -c a.cu

- name: default-target
  why: nvcc's default stays, so the program still runs wherever it did.
  action: builtin
  examples:
    - given: -c a.cu
      env: SNVCC_GPUS=9.0
      expect: -gencode=arch=compute_75,code=[sm_75,compute_75]
        -gencode=arch=compute_90,code=[sm_90,compute_90] -c a.cu

- name: later-gpus
  why: Without portable code (PTX), no later GPU could run the program.
  action: builtin
  examples:
    - given: -gencode arch=compute_80,code=sm_80 -c a.cu
      expect: -gencode arch=compute_80,code=sm_80 -gencode=arch=compute_80,code=compute_80 -c a.cu

- name: dead-target
  why: The toolkit no longer builds for this GPU.
  action: builtin
  examples:
    - given: -arch=sm_35 -c a.cu
      env: SNVCC_GPUS=9.0
      expect: -gencode=arch=compute_90,code=[sm_90,compute_90] -c a.cu
    - given: -arch=sm_35 -c a.cu
      expect: -gencode=arch=compute_75,code=[sm_75,compute_75] -c a.cu

- name: unknown-target
  why: The toolkit knows no such GPU.
  action: builtin
  examples:
    - given: -arch=sm_85 -c a.cu
      env: SNVCC_GPUS=8.6
      expect: -gencode=arch=compute_86,code=[sm_86,compute_86] -c a.cu

- name: target-spelling
  why: nvcc would refuse this spelling, which has one meaning.
  action: builtin
  examples:
    - given: -arch=sm_8.6 -c a.cu
      expect: -gencode=arch=compute_86,code=[sm_86,compute_86] -c a.cu

- name: renamed-target
  why: CUDA 13 gave this GPU another number.
  action: builtin
  to: 101=110 110=101
  examples:
    - given: -arch=sm_101 -c a.cu
      expect: -gencode=arch=compute_110,code=[sm_110,compute_110] -c a.cu

- name: native-target
  why: snvcc knows the GPUs already, also on a machine that builds for another.
  action: builtin
  examples:
    - given: -arch=native -c a.cu
      env: SNVCC_GPUS=8.9
      expect: -gencode=arch=compute_89,code=[sm_89,compute_89] -c a.cu

- name: pinned-target
  why: The sources test __CUDA_ARCH__ for one value, so the GPU's code is built with that value.
  action: builtin
  examples:
    - given: -arch=sm_80 -c a.cu
      env: SNVCC_GPUS=9.0
      source: "#if __CUDA_ARCH__ == 800\n#endif"
      expect: -arch=sm_80 -gencode=arch=compute_80,code=sm_90 -c a.cu

- name: before-volta
  why: Code for GPUs before Volta may need its warps in lock step, which this target keeps.
  action: builtin
  examples:
    - given: -arch=sm_60 -c a.cu
      env: SNVCC_GPUS=9.0 TOOLKIT=12.0
      expect: -arch=sm_60 -gencode=arch=compute_60,code=sm_90 -c a.cu

- name: failed-target
  why: The sources do not compile for a target that nobody named, so it is left out.
  action: builtin
  examples:
    - given: -arch=sm_80 -c a.cu
      env: SNVCC_GPUS=9.0
      source: "#if __CUDA_ARCH__ > 860\n#error untested\n#endif"

- name: specific-target
  why: Only targets for particular GPUs are named, and the sources may need them.
  action: builtin
  examples:
    - given: -gencode arch=compute_90a,code=sm_90a -c a.cu
      env: SNVCC_GPUS=12.0
      expect: -gencode arch=compute_90a,code=sm_90a -c a.cu

- name: one-target
  why: nvcc takes only one target for this kind of output; name the GPU with -arch.
  action: builtin
  examples:
    - given: -arch=sm_80 -dlto a.cu
      env: SNVCC_GPUS=9.0
      expect: -arch=sm_80 -dlto a.cu

- name: only-local
  why: The setting targets = only builds for the GPUs here alone.
  action: builtin
  examples:
    - given: -arch=sm_80 -c a.cu
      env: SNVCC_GPUS=9.0 SNVCC_TARGETS=only
      expect: -gencode=arch=compute_90,code=[sm_90,compute_90] -c a.cu

- name: gpu-too-new
  why: The GPU is newer than the toolkit, so its driver must compile portable code (PTX).
  action: builtin
  examples:
    - given: -arch=sm_120 -c a.cu
      env: SNVCC_GPUS=20.0
      expect: -arch=sm_120 -gencode=arch=compute_121,code=compute_121 -c a.cu

- name: gpu-too-old
  why: The toolkit no longer builds for the GPU.
  action: builtin
  # From each GPU on, the last toolkit that builds for it.
  to: 10=6.5 20=8.0 30=10.2 35=11.8 50=12.9
  examples:
    - given: -arch=sm_61 -c a.cu
      env: SNVCC_GPUS=6.1
      error: use CUDA 12.9 or older

- name: link-targets
  why: A device link must use the targets that its inputs hold, or kernels are lost in silence.
  action: builtin
  examples:
    - given: rdc_sm_80.o -o app
      expect: -gencode=arch=compute_80,code=sm_80 rdc_sm_80.o -o app

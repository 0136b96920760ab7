right: Targets written as CMAKE_CUDA_ARCHITECTURES writes them keep their GPUs.
gpus: '9.0'
files:
  a.cu: |
    __global__ void k(int *p) { *p = 1; }
run: |
  "$NVCC" '-arch=80-real;86-virtual' -c a.cu 2> notes.txt
check: |
  grep -q target-spelling notes.txt
artifact: a.o
expect_images: [sm_80, compute_86, sm_90]
forbid_images: [sm_86]

right: An inherited compute_10 beside a live target is removed, so atomics exist in every pass.
gpus: '9.0'
files:
  a.cu: |
    #if defined(__CUDA_ARCH__) && __CUDA_ARCH__ < 200
    #error no atomics
    #endif
    __global__ void k(int *m) { while (atomicCAS(m, 0, 1)); atomicExch(m, 0); }
run: |
  "$NVCC" -gencode arch=compute_10,code=sm_10 -gencode arch=compute_80,code=sm_80 -c a.cu
check: |
  test -s a.o
artifact: a.o
expect_images: [sm_80, sm_90, compute_90]

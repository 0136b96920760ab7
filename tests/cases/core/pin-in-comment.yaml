right: A test of __CUDA_ARCH__ in a comment pins nothing.
gpus: '9.0'
files:
  a.cu: |
    // __CUDA_ARCH__ == 800
    __global__ void k(int *p) { *p = 1; }
run: |
  "$NVCC" -arch=sm_80 -c a.cu
check: |
  test -s a.o
artifact: a.o
expect_images: [compute_90]

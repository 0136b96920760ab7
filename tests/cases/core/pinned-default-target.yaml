right: A kernel written for nvcc's default target alone keeps its body.
gpus: '9.0'
files:
  a.cu: |
    __global__ void k(int *p) {
    #if (750 == __CUDA_ARCH__)
      *p = 1;
    #endif
    }
run: |
  "$NVCC" -c a.cu
check: |
  test -s a.o
artifact: a.o
expect_images: [sm_75, sm_90]
forbid_images: [compute_90]

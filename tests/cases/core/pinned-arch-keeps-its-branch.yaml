right: A kernel whose body exists for one __CUDA_ARCH__ value must not become an empty kernel on the
  local GPU.
gpus: '9.0'
files:
  a.cu: |
    #include "k.cuh"
  k.cuh: |
    __global__ void k(int *p) {
    #if __CUDA_ARCH__ == 800
      *p = 1;
    #endif
    }
run: |
  "$NVCC" -arch=sm_80 -c a.cu
check: |
  test -s a.o
artifact: a.o
expect_images: [sm_80, sm_90]
forbid_images: [compute_90]

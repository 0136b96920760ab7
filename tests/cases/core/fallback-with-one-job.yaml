right: A target that nobody named cannot break the build when nvcc runs the passes either.
gpus: '9.0'
files:
  a.cu: |
    #if __CUDA_ARCH__ > 860
    #error untested GPU
    #endif
    __global__ void k(int *p) { *p = 1; }
run: |
  SNVCC_JOBS=1 "$NVCC" -arch=sm_80 -c a.cu 2>err.log
check: |
  test ! -s err.log
artifact: a.o
expect_images: [sm_80, sm_90]
forbid_images: [compute_90]

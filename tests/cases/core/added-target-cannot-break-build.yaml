right: Source that refuses the added target still builds, and gets SASS for the GPU from its own virtual
  target.
gpus: '9.0'
files:
  a.cu: |
    #if defined(__CUDA_ARCH__) && __CUDA_ARCH__ > 860
    #error untested GPU
    #endif
    __global__ void k(int *p) { *p = 1; }
run: |
  "$NVCC" -arch=sm_80 -c a.cu 2>err.log
check: |
  if grep -q 'error' err.log; then exit 1; fi
artifact: a.o
expect_images: [sm_80, compute_80, sm_90]
forbid_images: [compute_90]

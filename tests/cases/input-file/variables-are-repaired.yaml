right: Flags from nvcc's variables are repaired, and count once.
gpus: '9.0'
files:
  a.cu: |
    #if !(defined(_OPENMP) && !defined(__OPTIMIZE__))
    #error flag had no effect
    #endif
    __global__ void k(int *p) { *p = 1; }
run: |
  export NVCC_PREPEND_FLAGS="-fopenmp -O3" NVCC_APPEND_FLAGS="-arch=sm_20 -O0"
  "$NVCC" -c a.cu
check: |
  test -s a.o
artifact: a.o
expect_images: [sm_90]

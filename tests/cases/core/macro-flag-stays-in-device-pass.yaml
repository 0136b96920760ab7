right: A flag that defines a macro reaches both sides, so they agree on layouts.
gpus: '9.0'
files:
  a.cu: |
    #if !defined(__AVX__) || !defined(_OPENMP)
    #error host and device see different macros
    #endif
    __global__ void k(int *p) { *p = 1; }
run: |
  "$NVCC" -mavx -fopenmp -c a.cu
check: |
  test -s a.o

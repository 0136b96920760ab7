right: CPU feature flags go to the host compiler while -m64 stays valid.
gpus: '9.0'
files:
  a.cu: |
    #if !(defined(__F16C__) && defined(__FMA__) && defined(__AVX2__))
    #error flag had no effect
    #endif
    __global__ void k(int *p) { *p = 1; }
run: |
  "$NVCC" -m64 -mf16c -mfma -mavx2 -c a.cu -o a.o
check: |
  nm a.o | grep -q _Z1kPi

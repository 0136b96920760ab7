right: Host code gets -Ofast, fast math included.
gpus: '9.0'
files:
  a.cu: |
    #if !(defined(__FAST_MATH__) && defined(__OPTIMIZE__))
    #error flag had no effect
    #endif
    __global__ void k(int *p) { *p = 1; }
run: |
  "$NVCC" -Ofast -c a.cu -o a.o
check: |
  nm a.o | grep -q _Z1kPi

right: The last -O wins.
gpus: '9.0'
files:
  a.cu: |
    #if !(!defined(__OPTIMIZE__))
    #error flag had no effect
    #endif
    __global__ void k(int *p) { *p = 1; }
run: |
  "$NVCC" -O3 -O0 -c a.cu -o a.o
check: |
  nm a.o | grep -q _Z1kPi

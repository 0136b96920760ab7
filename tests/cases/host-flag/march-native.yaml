right: -march is a CPU flag, never mistaken for -m or -arch.
gpus: '9.0'
files:
  a.cu: |
    #if !(defined(__SSE4_2__))
    #error flag had no effect
    #endif
    __global__ void k(int *p) { *p = 1; }
run: |
  "$NVCC" -O3 -march=native -mtune=native -c a.cu -o a.o
check: |
  nm a.o | grep -q _Z1kPi

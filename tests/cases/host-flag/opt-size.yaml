right: Host code is optimised for size.
gpus: '9.0'
files:
  a.cu: |
    #if !(defined(__OPTIMIZE_SIZE__))
    #error flag had no effect
    #endif
    __global__ void k(int *p) { *p = 1; }
run: |
  "$NVCC" -Os -DNDEBUG -c a.cu -o a.o
check: |
  nm a.o | grep -q _Z1kPi

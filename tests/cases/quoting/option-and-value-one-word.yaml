right: An option and its value passed as one argument are separated.
gpus: '9.0'
files:
  a.cu: |
    #if !(defined(__PIC__) && !defined(__PIE__))
    #error flag had no effect
    #endif
    __global__ void k(int *p) { *p = 1; }
run: |
  "$NVCC" "-Xcompiler -fPIC" -c a.cu -o a.o
check: |
  nm a.o | grep -q _Z1kPi

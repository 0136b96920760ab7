right: -Wp,-D inside an -Xcompiler string is not split at its comma.
gpus: '9.0'
files:
  a.cu: |
    #if !(_FORTIFY_SOURCE == 2)
    #error flag had no effect
    #endif
    #if !(defined(__PIC__) && !defined(__PIE__))
    #error flag had no effect
    #endif
    __global__ void k(int *p) { *p = 1; }
run: |
  "$NVCC" -Xcompiler "-fpic -O2 -Wp,-D_FORTIFY_SOURCE=2 -fexceptions" -c a.cu -o a.o
check: |
  nm a.o | grep -q _Z1kPi

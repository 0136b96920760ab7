right: 'Valid command, same as plain nvcc: space-separated and FindCUDA-style -Xcompiler values both
  work.'
gpus: '9.0'
files:
  a.cu: |
    #if !(defined(__PIC__) && !defined(__PIE__))
    #error flag had no effect
    #endif
    #if !(defined(__OPTIMIZE_SIZE__) && A == 1 && B == 2)
    #error flag had no effect
    #endif
    __global__ void k(int *p) { *p = 1; }
run: |
  "$NVCC" --compiler-options '-fPIC -Os -pipe' -Xcompiler ',"-DA=1","-DB=2"' -c a.cu -o a.o
check: |
  nm a.o | grep -q _Z1kPi

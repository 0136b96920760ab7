right: A host flag's value is not taken for an input or an option.
gpus: '9.0'
files:
  a.cu: |
    #include "q.h"
    #if !(FROM_IMACROS)
    #error flag had no effect
    #endif
    __global__ void k(int *p) { *p = 1; }
  q/q.h: |2+

  m.h: |
    #define FROM_IMACROS 1
run: |
  "$NVCC" -iquote q -imacros m.h --param max-unroll-times=2 -Xassembler --noexecstack -c a.cu
check: |
  test -s a.o

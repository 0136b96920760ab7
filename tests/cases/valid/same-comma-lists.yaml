right: 'Valid command, same as plain nvcc: commas in -D and -I separate list items.'
gpus: '9.0'
files:
  a.cu: |
    #include "v.h"
    #include "w.h"
    #if !(A == 1 && B == 2)
    #error flag had no effect
    #endif
    __global__ void k(int *p) { *p = 1; }
  i1/v.h: |2+

  i2/w.h: |2+

run: |
  "$NVCC" -DA=1,B=2 -Ii1,i2 -c a.cu -o a.o
check: |
  nm a.o | grep -q _Z1kPi

right: 'Valid command, same as plain nvcc: paths with spaces survive.'
gpus: '9.0'
files:
  my src/a.cu: |
    #include "v.h"
    __global__ void k(int *p) { *p = 1; }
  my inc/v.h: |2+

run: |
  "$NVCC" '-Imy inc' -c 'my src/a.cu' -o 'my src/a b.o'
check: |
  nm 'my src/a b.o' | grep -q _Z1kPi

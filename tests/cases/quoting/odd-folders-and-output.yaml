right: Quotes and commas in include folders and in the output arrive.
gpus: '9.0'
files:
  a.cu: |
    #include "v.h"
    #include "w.h"
    #include <cstdio>
    __global__ void k(int *p) { *p = 1; }
    int main() { puts("7"); }
  it's/v.h: |2+

  x,y/w.h: |2+

run: |
  "$NVCC" "-Iit's" -Ix,y a.cu -o 'app,$1'
check: |
  test "$('./app,$1')" = 7

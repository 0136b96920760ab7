right: -isystem glued to its path adds a system include directory.
gpus: '9.0'
files:
  a.cu: |
    #include <v.h>
    #if !(V == 7)
    #error flag had no effect
    #endif
    __global__ void k(int *p) { *p = 1; }
  sys/v.h: |
    #define V 7
run: |
  "$NVCC" -isystem"$PWD/sys" -MMD -MF a.d -c a.cu -o a.o
check: |
  nm a.o | grep -q _Z1kPi
  test -s a.d
  if grep -q v.h a.d; then exit 1; fi

right: Steps of over 128 KiB, at which nvcc dies in silence, are run.
gpus: '9.0'
files:
  a.cu: |
    #include "v.h"
    #if !(M1 == 1 && M6000 == 6000)
    #error flag had no effect
    #endif
    #include <cstdio>
    __global__ void k(int *p) { *p = 1; }
    int main() { puts("7"); }
  inc/v.h: |2+

run: |
  seq 6000 | sed 's/.*/-DM&=& -I\/no\/such\/folder\/&/' >flags.rsp
  for jobs in auto 1; do SNVCC_JOBS=$jobs "$NVCC" -Wall @flags.rsp -Iinc a.cu -o app; done
check: |
  test "$(./app)" = 7

right: A CMake-style line for Volta builds for the local GPU and keeps its dependency file and visibility
  flag.
gpus: '9.0'
files:
  a.cu: |
    #include "v.h"
    __global__ void k(int *p) { *p = 1; }
    int host_fn() { return 1; }
  v.h: |2+

run: |
  "$NVCC" -forward-unknown-to-host-compiler -O3 -std=c++17 -Xcompiler=-fPIC -fvisibility=hidden -gencode arch=compute_70,code=sm_70 -MD -MT tgt -MF a.d -x cu -c a.cu -o a.o
check: |
  grep -q '^tgt *:' a.d
  grep -q v.h a.d
  readelf -sW a.o | grep host_fn | grep -q HIDDEN
artifact: a.o
expect_images: [sm_90, compute_90]

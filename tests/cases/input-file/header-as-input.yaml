right: Headers that make put among the sources are ignored.
gpus: '9.0'
files:
  a.cu: |
    #include <cstdio>
    #include "v.hpp"
    #include "w.cuh"
    __global__ void k(int *p) { *p = 1; }
    int main() { printf("%d\n", V + W); }
  v.hpp: |
    #define V 3
  w.cuh: |
    #define W 4
run: |
  "$NVCC" a.cu v.hpp w.cuh -o app
check: |
  test "$(./app)" = 7

right: -g3 records macros without disturbing the CUDA passes.
gpus: '9.0'
files:
  a.cu: |
    __global__ void k(int *p) { *p = 1; }
run: |
  "$NVCC" -g3 -ggdb3 -c a.cu
check: |
  readelf -SW a.o | grep -q debug_macro

right: -lib replaces the archive, as nvcc does, and does not add to it.
gpus: '9.0'
files:
  a.cu: |
    __global__ void k(int *p) { *p = 1; }
run: |
  "$NVCC" -lib a.cu -o liba.a
  "$NVCC" -lib a.cu -o liba.a
check: |
  test "$(ar t liba.a | wc -l)" = 1

right: Two CUDA files link under -flto, which means keeping host LTO off for CUDA sources.
gpus: '9.0'
files:
  a.cu: |
    #include <cstdio>
    int other();
    __global__ void k(int *p) { *p = 1; }
    int main() { printf("%d\n", other()); }
  b.cu: |
    __global__ void k2(int *p) { *p = 2; }
    int other() { return 7; }
run: |
  "$NVCC" -O2 -flto -c a.cu
  "$NVCC" -O2 -flto -c b.cu
  "$NVCC" -O2 -flto a.o b.o -o app
check: |
  test "$(./app)" = 7

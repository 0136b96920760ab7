right: An archive that moves into -Xlinker still reaches the device link.
gpus: '9.0'
files:
  a.cu: |
    #include <cstdio>
    __device__ int f();
    __global__ void k(int *p) { *p = f(); }
    int main() { puts("7"); }
  b.cu: |
    __device__ int f() { return 1; }
run: |
  "$NVCC" -dc a.cu b.cu
  ar rcs liball.a a.o b.o
  "$NVCC" -Wl,--whole-archive liball.a -Wl,--no-whole-archive -o app
check: |
  test "$(./app)" = 7

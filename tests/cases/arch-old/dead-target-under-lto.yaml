right: A dead target is replaced in the one form that -dlto takes.
gpus: '9.0'
toolkit: '13.2'
files:
  a.cu: |
    #include <cstdio>
    __device__ int f();
    __global__ void k(int *p) { *p = f(); }
    int main() { puts("7"); }
  b.cu: |
    __device__ int f() { return 1; }
run: |
  "$NVCC" -arch=sm_35 -dlto -dc a.cu b.cu
  "$NVCC" -arch=sm_35 -dlto a.o b.o -o app
check: |
  test "$(./app)" = 7
artifact: app
expect_images: [sm_90]

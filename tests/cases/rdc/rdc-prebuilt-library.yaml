right: Adding the local GPU must not break a link against a prebuilt device library that lacks it.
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
  nvcc -gencode arch=compute_80,code=sm_80 -dc b.cu
  ar rcs libb.a b.o
  "$NVCC" -gencode arch=compute_80,code=sm_80 -dc a.cu
  "$NVCC" -gencode arch=compute_80,code=sm_80 a.o -L. -lb -o app
check: |
  test "$(./app)" = 7
artifact: app
expect_images: [sm_80]

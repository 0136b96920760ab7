right: -flto on a device-link line is not taken for device LTO, and the result links with g++.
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
  "$NVCC" -arch=sm_90 -dc a.cu b.cu
  "$NVCC" -arch=sm_90 -flto -dlink a.o b.o -o dl.o
  g++ a.o b.o dl.o -L"$CUDA_LIBRARIES" -lcudart_static -ldl -lrt -lpthread -o app
check: |
  test "$(./app)" = 7
artifact: app
expect_images: [sm_90]

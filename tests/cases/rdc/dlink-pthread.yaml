right: -pthread on a device-link line is harmless.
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
  "$NVCC" -arch=sm_90 -Xcompiler=-fPIC -shared -dlink a.o b.o -pthread -o dl.o
check: |
  nm dl.o | grep -q __cudaRegisterLinkedBinary
artifact: dl.o
expect_images: [sm_90]

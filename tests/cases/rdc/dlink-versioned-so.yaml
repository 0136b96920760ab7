right: A versioned shared library on a device-link line is ignored.
gpus: '9.0'
files:
  a.cu: |
    #include <cstdio>
    __device__ int f();
    __global__ void k(int *p) { *p = f(); }
    int main() { puts("7"); }
  b.cu: |
    __device__ int f() { return 1; }
  dep.c: |
    int dep(void) { return 7; }
run: |
  gcc -shared -fPIC dep.c -Wl,-soname,libdep.so.1.2.3 -o libdep.so.1.2.3
  "$NVCC" -arch=sm_90 -dc a.cu b.cu
  "$NVCC" -arch=sm_90 -dlink a.o b.o ./libdep.so.1.2.3 -o dl.o
check: |
  nm dl.o | grep -q __cudaRegisterLinkedBinary
artifact: dl.o
expect_images: [sm_90]

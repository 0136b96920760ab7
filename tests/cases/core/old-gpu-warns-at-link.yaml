right: A valid command builds for a GPU that is too old, and only the link warns.
gpus: '6.1'
files:
  a.cu: |
    #include <cstdio>
    __global__ void k(int *p) { *p = 1; }
    int main() { puts("7"); }
run: |
  "$NVCC" -arch=sm_80 -c a.cu 2>compile.log
  "$NVCC" a.o -o app 2>link.log
check: |
  test ! -s compile.log
  grep -q "CUDA 12.9 or older" link.log

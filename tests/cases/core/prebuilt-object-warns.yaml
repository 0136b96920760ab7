right: A link says which object cannot run on the GPU.
gpus: '9.0'
files:
  a.cu: |
    #include <cstdio>
    __global__ void k(int *p) { *p = 1; }
    int main() { puts("7"); }
run: |
  nvcc -gencode arch=compute_80,code=sm_80 -c a.cu
  "$NVCC" a.o -o app 2>err.log
check: |
  grep -q "a.o cannot run" err.log

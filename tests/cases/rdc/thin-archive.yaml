right: The members of a thin archive count as inputs of a device link.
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
  ar rcsT libb.a b.o
  "$NVCC" -arch=sm_80 -dc a.cu
  "$NVCC" --explain=json a.o libb.a -o app >plan.json
check: |
  grep -q "libb.a(b.o) holds only sm_80" plan.json

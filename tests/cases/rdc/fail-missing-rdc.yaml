right: A cross-file device call without -rdc still fails, because turning it on would change how the
  object must be linked.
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
  if "$NVCC" -c a.cu -o a.o 2>err.log; then exit 1; fi
check: |
  test ! -e a.o
  grep -q 'Unresolved extern' err.log

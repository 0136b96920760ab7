right: -pthread on a link-only line goes to the compiler driver, not to ld.
gpus: '9.0'
files:
  a.cu: |
    #include <cstdio>
    __global__ void k(int *p) { *p = 1; }
    int main() { puts("7"); }
run: |
  "$NVCC" -c a.cu -o a.o
  "$NVCC" a.o -pthread -o app
check: |
  test "$(./app)" = 7

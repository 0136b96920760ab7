right: A link whose output is one of its inputs fails and keeps the input.
gpus: '9.0'
files:
  a.cu: |
    #include <cstdio>
    __global__ void k(int *p) { *p = 1; }
    int main() { puts("7"); }
run: |
  "$NVCC" -c a.cu
  if "$NVCC" a.o -o a.o; then exit 1; fi
check: |
  test -s a.o

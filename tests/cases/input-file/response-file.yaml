right: An @file of objects is expanded.
gpus: '9.0'
files:
  dep.c: |
    int dep(void) { return 7; }
  a.cu: |
    #include <cstdio>
    extern "C" int dep();
    __global__ void k(int *p) { *p = 1; }
    int main() { printf("%d\n", dep()); }
  objs.rsp: |
    a.o
    dep.o
run: |
  gcc -c dep.c
  "$NVCC" -c a.cu -o a.o
  "$NVCC" @objs.rsp -o app
check: |
  test "$(./app)" = 7

right: -x cu applies to the source only; the object file goes to the linker.
gpus: '9.0'
files:
  dep.c: |
    int dep(void) { return 7; }
  a.cpp: |
    #include <cstdio>
    extern "C" int dep();
    __global__ void k(int *p) { *p = 1; }
    int main() { printf("%d\n", dep()); }
run: |
  gcc -c dep.c
  "$NVCC" -x cu a.cpp dep.o -o app
check: |
  test "$(./app)" = 7

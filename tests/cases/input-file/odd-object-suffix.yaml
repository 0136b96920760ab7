right: ELF objects with a suffix nvcc does not know are linker inputs.
gpus: '9.0'
files:
  dep.c: |
    int dep(void) { return 7; }
  a.cu: |
    #include <cstdio>
    extern "C" int dep();
    __global__ void k(int *p) { *p = 1; }
    int main() { printf("%d\n", dep()); }
run: |
  gcc -c dep.c -o dep.os
  "$NVCC" a.cu dep.os -o app
check: |
  test "$(./app)" = 7

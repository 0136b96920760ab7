right: Position-dependent linker options stay around their library, so its unreferenced constructor
  runs.
gpus: '9.0'
files:
  a.cu: |
    __global__ void k(int *p) { *p = 1; }
    int main() { return 0; }
  reg.c: |
    #include <stdio.h>
    __attribute__((constructor)) static void reg(void) { puts("7"); }
run: |
  gcc -c reg.c
  ar rcs libreg.a reg.o
  "$NVCC" a.cu -L. -Wl,--whole-archive -lreg -Wl,--no-whole-archive -o app
check: |
  test "$(./app)" = 7

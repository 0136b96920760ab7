right: --whole-archive behind -Xlinker acts on the archive after it.
gpus: '9.0'
files:
  a.cu: |
    __global__ void k(int *p) { *p = 1; }
    int main() {}
  reg.c: |
    #include <stdio.h>
    __attribute__((constructor)) static void reg(void) { puts("7"); }
run: |
  gcc -c reg.c
  ar rcs libreg.a reg.o
  "$NVCC" a.cu -Xlinker --whole-archive libreg.a -Xlinker --no-whole-archive -o app
check: |
  test "$(./app)" = 7

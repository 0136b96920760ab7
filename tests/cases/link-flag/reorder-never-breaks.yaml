right: A link that works only in nvcc's order still works.
gpus: '9.0'
files:
  a.cu: |
    #include <cstdio>
    extern "C" int dep();
    __global__ void k(int *p) { *p = 1; }
    int main() { printf("%d\n", dep()); }
  dep.c: |
    int dep(void) { return 7; }
  twin.c: |
    int main(void) { return 1; }
run: |
  gcc -c dep.c twin.c
  ar rcs libdep.a dep.o twin.o
  "$NVCC" a.cu -Xlinker --whole-archive libdep.a -Xlinker --no-whole-archive -o app
check: |
  test "$(./app)" = 7

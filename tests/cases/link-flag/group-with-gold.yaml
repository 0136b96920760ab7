right: A group works with gold, which refuses one inside nvcc's.
gpus: '9.0'
files:
  a.cu: |
    #include <cstdio>
    extern "C" int dep();
    __global__ void k(int *p) { *p = 1; }
    int main() { printf("%d\n", dep()); }
  dep.c: |
    int dep(void) { return 7; }
run: |
  gcc -c dep.c
  ar rcs libdep.a dep.o
  "$NVCC" a.cu -fuse-ld=gold -Wl,--start-group libdep.a -Wl,--end-group -o app
check: |
  test "$(./app)" = 7

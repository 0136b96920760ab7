right: Host flags and quoted paths inside an @file are repaired like any others.
gpus: '9.0'
files:
  dep.c: |
    int dep(void) { return 7; }
  a.cu: |
    #include <cstdio>
    extern "C" int dep();
    __global__ void k(int *p) { *p = 1; }
    int main() { printf("%d\n", dep()); }
  link.rsp: |
    a.o "my dir/dep.o" -Wl,-rpath,/from/rsp
run: |
  mkdir 'my dir'
  gcc -c dep.c -o 'my dir/dep.o'
  "$NVCC" -c a.cu -o a.o
  "$NVCC" @link.rsp -o app
check: |
  test "$(./app)" = 7
  readelf -d app | grep -q /from/rsp

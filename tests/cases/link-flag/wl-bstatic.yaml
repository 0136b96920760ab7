right: The library between -Bstatic and -Bdynamic is linked statically.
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
  mkdir lib
  gcc -shared -fPIC dep.c -o lib/libdep.so
  gcc -c dep.c
  ar rcs lib/libdep.a dep.o
  "$NVCC" a.cu -Llib -Wl,-O2 -Wl,-Bstatic -ldep -Wl,-Bdynamic -o app
check: |
  if readelf -d app | grep -q libdep; then exit 1; fi
  test "$(./app)" = 7

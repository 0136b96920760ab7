right: A -Wl, list holding -rpath=a:b and a second option arrives whole.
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
  "$NVCC" a.cu -Llib -ldep -Wl,-rpath=/nowhere:"$PWD/lib",--enable-new-dtags -o app
check: |
  test "$(./app)" = 7
  readelf -d app | grep RUNPATH | grep -qF "/nowhere:$PWD/lib"

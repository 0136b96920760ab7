right: The mixed compile and link flags an MPI wrapper appends all work in one command.
gpus: '9.0'
files:
  dep.c: |
    int dep(void) { return 7; }
  a.cu: |
    #if !(defined(_REENTRANT))
    #error flag had no effect
    #endif
    #include <cstdio>
    extern "C" int dep();
    __global__ void k(int *p) { *p = 1; }
    int main() { printf("%d\n", dep()); }
run: |
  mkdir lib
  gcc -shared -fPIC dep.c -o lib/libdep.so
  "$NVCC" a.cu -o app -pipe -fexceptions -pthread -Llib -Wl,-rpath -Wl,"$PWD/lib" -Wl,--enable-new-dtags -ldep
check: |
  test "$(./app)" = 7
  readelf -d app | grep -q RUNPATH

right: A versioned shared library is a linker input.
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
  gcc -shared -fPIC dep.c -Wl,-soname,libdep.so.1 -o libdep.so.1
  "$NVCC" a.cu libdep.so.1 -Xcompiler '-Wl,-rpath,$ORIGIN' -o app
check: |
  test "$(./app)" = 7

right: --no-as-needed keeps the unused library after it, and --as-needed drops one.
gpus: '9.0'
files:
  a.cu: |
    #include <cstdio>
    __global__ void k(int *p) { *p = 1; }
    int main() { puts("7"); }
  dep.c: |
    int dep(void) { return 7; }
run: |
  gcc -shared -fPIC dep.c -o libkept.so
  cp libkept.so libunused.so
  "$NVCC" a.cu -L. -Wl,--no-as-needed -lkept -Wl,--as-needed -lunused -o app
check: |
  readelf -d app | grep -q libkept
  if readelf -d app | grep -q libunused; then exit 1; fi

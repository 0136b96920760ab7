right: -Wl, behind -Xlinker is the list without that prefix.
gpus: '9.0'
files:
  a.cu: |
    #include <cstdio>
    __global__ void k(int *p) { *p = 1; }
    int main() { puts("7"); }
run: |
  "$NVCC" a.cu -Xlinker -Wl,-rpath,/some/lib -o app
check: |
  readelf -d app | grep -q 'PATH.*/some/lib'

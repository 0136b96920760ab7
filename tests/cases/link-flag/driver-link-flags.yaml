right: gcc's own link flags work bare.
gpus: '9.0'
files:
  a.cu: |
    #include <cstdio>
    __global__ void k(int *p) { *p = 1; }
    int main() { puts("7"); }
run: |
  "$NVCC" a.cu -rdynamic -no-pie -s -z now -u puts -static-libgcc -o app
check: |
  test "$(./app)" = 7
  readelf -h app | grep -q EXEC
  readelf -d app | grep -q NOW

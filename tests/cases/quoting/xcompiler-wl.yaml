right: -Wl, behind -Xcompiler is not split at its commas.
gpus: '9.0'
files:
  a.cu: |
    __global__ void k(int *p) { *p = 1; }
    int main() { return 0; }
run: |
  "$NVCC" a.cu -Xcompiler -Wl,-rpath,/some/lib -o app
check: |
  readelf -d app | grep -q 'PATH.*/some/lib'

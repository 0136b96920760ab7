right: Each of a conda-style set of linker options takes effect.
gpus: '9.0'
files:
  a.cu: |
    __global__ void k(int *p) { *p = 1; }
    int main() { return 0; }
run: |
  "$NVCC" -c a.cu -o a.o
  "$NVCC" a.o -Wl,-O2 -Wl,--sort-common -Wl,--as-needed -Wl,-z,relro -Wl,-z,now -Wl,--disable-new-dtags -Wl,--gc-sections -Wl,-rpath,/env/lib -Wl,-rpath-link,/env/lib -o app
check: |
  ./app
  readelf -d app | grep -q '(RPATH).*/env/lib'
  readelf -d app | grep -q NOW

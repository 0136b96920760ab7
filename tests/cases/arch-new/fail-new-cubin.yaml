right: A cubin for an unknown newer GPU still fails, because no older cubin would load on it.
gpus: '13.0'
files:
  a.cu: |
    __global__ void k(int *p) { *p = 1; }
run: |
  if "$NVCC" --cubin -arch sm_130 a.cu -o a.cubin 2>err.log; then exit 1; fi
check: |
  test ! -e a.cubin
  grep -q 130 err.log

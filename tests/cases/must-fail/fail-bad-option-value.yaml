right: A bad value of an nvcc option is nvcc's error, not a host flag.
gpus: '9.0'
files:
  a.cu: |
    __global__ void k(int *p) { *p = 1; }
run: |
  if "$NVCC" -fmad=maybe -c a.cu 2>err.log; then exit 1; fi
check: |
  grep -q "nvcc fatal.*maybe" err.log

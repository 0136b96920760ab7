right: A flag that splits host and device layouts gets a warning.
gpus: '9.0'
files:
  a.cu: |
    __global__ void k(int *p) { *p = 1; }
run: |
  "$NVCC" -fshort-enums -c a.cu 2>err.log
check: |
  grep -q "warning: -fshort-enums" err.log

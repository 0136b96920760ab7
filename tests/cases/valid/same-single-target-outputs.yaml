right: 'Valid command, same as plain nvcc: -ptx and -cubin allow one target, so none may be added.'
gpus: 8.6,9.0
files:
  a.cu: |
    __global__ void k(int *p) { *p = 1; }
run: |
  "$NVCC" -arch=compute_80 -ptx a.cu -o a.ptx
  "$NVCC" -arch=sm_80 -cubin a.cu -o a.cubin
check: |
  grep -q '^.target sm_80' a.ptx
  readelf -h a.cubin | grep -q CUDA

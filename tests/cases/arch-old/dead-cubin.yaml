right: -cubin with a dead target gives a cubin for the GPU.
gpus: '9.0'
files:
  a.cu: |
    __global__ void k(int *p) { *p = 1; }
run: |
  "$NVCC" -arch=sm_35 -cubin a.cu
  nvcc -arch=sm_90 -cubin a.cu -o wanted.cubin
check: |
  cmp a.cubin wanted.cubin

right: -ptx with a removed target yields one PTX file that both local GPUs can load.
gpus: 8.6,9.0
files:
  a.cu: |
    __global__ void k(int *p) { *p = 1; }
run: |
  "$NVCC" -arch=compute_30 -ptx a.cu -o a.ptx
check: |
  grep -Eq '^.target sm_(75|80|86)$' a.ptx

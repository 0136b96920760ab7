right: Raising the target makes atomicAdd on doubles available.
gpus: '8.0'
files:
  a.cu: |
    __global__ void k(int *p) { *p = 1; }
    __global__ void add(double *p) { atomicAdd(p, 1.0); }
run: |
  "$NVCC" -gencode arch=compute_52,code=sm_52 -gencode=arch=compute_52,code=compute_52 -c a.cu -o a.o
check: |
  nm a.o | grep -q _Z1kPi
artifact: a.o
expect_images: [sm_80, compute_80]

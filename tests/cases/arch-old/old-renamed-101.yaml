right: sm_101 becomes sm_110, its name since CUDA 13.
gpus: '11.0'
files:
  a.cu: |
    __global__ void k(int *p) { *p = 1; }
run: |
  "$NVCC" -gencode arch=compute_101,code=sm_101 -c a.cu -o a.o
check: |
  nm a.o | grep -q _Z1kPi
artifact: a.o
expect_images: [sm_110, compute_110]

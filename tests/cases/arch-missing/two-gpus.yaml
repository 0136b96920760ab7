right: Every local GPU gets SASS.
gpus: 8.6,9.0
files:
  a.cu: |
    __global__ void k(int *p) { *p = 1; }
run: |
  "$NVCC" -gencode arch=compute_75,code=sm_75 -c a.cu -o a.o
check: |
  nm a.o | grep -q _Z1kPi
artifact: a.o
expect_images: [sm_75, sm_86, sm_90, compute_90]

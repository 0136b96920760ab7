right: With no GPU, a dead target becomes the oldest live one, with PTX.
gpus: none
files:
  a.cu: |
    __global__ void k(int *p) { *p = 1; }
run: |
  "$NVCC" -arch=sm_35 -c a.cu
check: |
  test -s a.o
artifact: a.o
expect_images: [sm_75, compute_75]

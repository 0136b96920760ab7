right: SASS that already runs on the local GPU is left alone, and nothing is printed.
gpus: '8.6'
files:
  a.cu: |
    __global__ void k(int *p) { *p = 1; }
run: |
  "$NVCC" -arch=sm_80 -c a.cu 2>err.log
check: |
  test ! -s err.log
artifact: a.o
expect_images: [sm_80, compute_80]
forbid_images: [sm_86, compute_86]

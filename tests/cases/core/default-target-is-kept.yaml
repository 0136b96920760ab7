right: With no target named, the program still runs wherever plain nvcc would have let it run.
gpus: '9.0'
files:
  a.cu: |
    __global__ void k(int *p) { *p = 1; }
run: |
  "$NVCC" -c a.cu 2>err.log
check: |
  test ! -s err.log
artifact: a.o
expect_images: [compute_75, sm_90, compute_90]

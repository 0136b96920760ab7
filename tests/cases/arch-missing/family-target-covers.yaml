right: Code for a family runs on its later members, so nothing is added.
gpus: '10.3'
files:
  a.cu: |
    __global__ void k(int *p) { *p = 1; }
run: |
  "$NVCC" -gencode arch=compute_100f,code=sm_100f -c a.cu 2>err.log
check: |
  test ! -s err.log
artifact: a.o
expect_images: [sm_100f]
forbid_images: [sm_103]

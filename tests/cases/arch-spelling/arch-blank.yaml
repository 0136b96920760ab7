right: A target left blank by an unset variable becomes the local GPU.
gpus: '9.0'
files:
  a.cu: |
    __global__ void k(int *p) { *p = 1; }
run: |
  "$NVCC" -gencode arch=compute_,code=sm_ -c a.cu
  "$NVCC" -arch= -c a.cu
check: |
  test -s a.o
artifact: a.o
expect_images: [sm_90]

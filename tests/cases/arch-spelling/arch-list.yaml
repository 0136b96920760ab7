right: A list after -arch gives each target.
gpus: none
files:
  a.cu: |
    __global__ void k(int *p) { *p = 1; }
run: |
  "$NVCC" "-arch=8.0;8.6" -c a.cu
check: |
  test -s a.o
artifact: a.o
expect_images: [sm_80, sm_86]

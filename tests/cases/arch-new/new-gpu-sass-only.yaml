right: A SASS-only build gains PTX that a GPU newer than the toolkit can load.
gpus: '13.0'
files:
  a.cu: |
    __global__ void k(int *p) { *p = 1; }
run: |
  "$NVCC" -gencode arch=compute_80,code=sm_80 -c a.cu -o a.o
check: |
  nm a.o | grep -q _Z1kPi
artifact: a.o
expect_images: [sm_80, compute_121]

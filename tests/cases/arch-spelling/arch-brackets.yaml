right: Brackets copied from instructions are removed.
gpus: '8.6'
files:
  a.cu: |
    __global__ void k(int *p) { *p = 1; }
run: |
  "$NVCC" '-arch=[sm_86]' -c a.cu -o a.o
check: |
  nm a.o | grep -q _Z1kPi
artifact: a.o
expect_images: [sm_86, compute_86]

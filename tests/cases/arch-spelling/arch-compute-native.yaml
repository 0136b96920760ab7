right: compute_native becomes the local GPU.
gpus: '8.9'
files:
  a.cu: |
    __global__ void k(int *p) { *p = 1; }
run: |
  "$NVCC" '--generate-code=arch=compute_native,code=[compute_native,sm_native]' -c a.cu -o a.o
check: |
  nm a.o | grep -q _Z1kPi
artifact: a.o
expect_images: [sm_89, compute_89]

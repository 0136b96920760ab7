right: Removed targets are recognised inside a code list with literal quotes.
gpus: '8.9'
files:
  a.cu: |
    __global__ void k(int *p) { *p = 1; }
run: |
  "$NVCC" '-gencode=arch=compute_20,code="sm_20,compute_20"' '-gencode=arch=compute_35,code="sm_35,compute_35"' -c a.cu -o a.o
check: |
  nm a.o | grep -q _Z1kPi
artifact: a.o
expect_images: [sm_89, compute_89]

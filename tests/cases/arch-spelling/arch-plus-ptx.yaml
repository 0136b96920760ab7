right: The +PTX suffix means SASS and PTX for that target.
gpus: '8.6'
files:
  a.cu: |
    __global__ void k(int *p) { *p = 1; }
run: |
  "$NVCC" -gencode arch=compute_75+PTX,code=sm_75+PTX -c a.cu -o a.o
check: |
  nm a.o | grep -q _Z1kPi
artifact: a.o
expect_images: [sm_75, compute_75, sm_86, compute_86]

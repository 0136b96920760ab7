right: A real target where a virtual one belongs has one meaning.
gpus: none
files:
  a.cu: |
    __global__ void k(int *p) { *p = 1; }
run: |
  "$NVCC" -gencode arch=sm_80,code=sm_80,compute_80 -arch=sm_86 -code=sm_86 -c a.cu
check: |
  test -s a.o
artifact: a.o
expect_images: [sm_80, compute_80, sm_86]

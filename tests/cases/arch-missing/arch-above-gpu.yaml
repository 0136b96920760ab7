right: A local GPU older than the requested target is added and the request kept.
gpus: '8.6'
files:
  a.cu: |
    __global__ void k(int *p) { *p = 1; }
run: |
  "$NVCC" -arch=sm_90 -c a.cu -o a.o
check: |
  nm a.o | grep -q _Z1kPi
artifact: a.o
expect_images: [sm_86, compute_86, sm_90, compute_90]

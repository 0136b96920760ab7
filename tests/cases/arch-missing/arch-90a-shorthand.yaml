right: -arch=sm_90a builds Hopper-only code without also compiling generic compute_90.
gpus: '9.0'
files:
  a.cu: |
    __global__ void k(int *p) { asm volatile("wgmma.fence.sync.aligned;"); *p = 1; }
run: |
  "$NVCC" -arch=sm_90a -c a.cu -o a.o
check: |
  nm a.o | grep -q _Z1kPi
artifact: a.o
expect_images: [sm_90a]

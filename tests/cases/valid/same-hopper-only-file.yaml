right: 'Valid command, same as plain nvcc: a file written only for sm_90a still builds on a machine
  with another GPU.'
gpus: '12.0'
files:
  a.cu: |
    __global__ void k(int *p) { asm volatile("wgmma.fence.sync.aligned;"); *p = 1; }
run: |
  "$NVCC" -gencode arch=compute_90a,code=sm_90a -c a.cu -o a.o
check: |
  nm a.o | grep -q _Z1kPi
artifact: a.o
expect_images: [sm_90a]

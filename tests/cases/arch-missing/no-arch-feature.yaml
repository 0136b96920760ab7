right: With no target named, source that needs a newer GPU than the default target builds for the local
  GPU.
gpus: '9.0'
files:
  a.cu: |
    __global__ void k(int *p) { *p = __reduce_add_sync(~0u, *p); }
run: |
  "$NVCC" -c a.cu -o a.o
check: |
  nm a.o | grep -q _Z1kPi
artifact: a.o
expect_images: [sm_90, compute_90]

right: A source on stdin survives a second try.
gpus: '9.0'
files:
  a.txt: |
    __global__ void k(int *p) { *p = __reduce_add_sync(~0u, *p); }
run: |
  "$NVCC" -x cu -c - -o a.o <a.txt
check: |
  nm a.o | grep -q _Z1kPi
artifact: a.o
expect_images: [sm_90]

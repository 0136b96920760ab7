right: A failure leaves the objects of the later sources as they were.
gpus: '9.0'
files:
  a.cu: |
    __global__ void k(int *p) { asm("bogus;"); }
  b.cu: |
    __global__ void k(int *p) { *p = 1; }
  c.cpp: |
    int c;
run: |
  echo old >a.o
  echo old >c.o
  if SNVCC_JOBS=8 "$NVCC" -arch=sm_90 -c a.cu b.cu c.cpp; then exit 1; fi
check: |
  test "$(cat a.o c.o)" = "old
  old"
  test ! -e b.o

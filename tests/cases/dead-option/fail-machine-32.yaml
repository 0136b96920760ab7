right: A 32-bit request still fails, because a 64-bit object is not what was asked for.
gpus: '9.0'
files:
  a.cu: |
    __global__ void k(int *p) { *p = 1; }
run: |
  if "$NVCC" --machine 32 -c a.cu -o a.o 2>err.log; then exit 1; fi
  if "$NVCC" -m32 -c a.cu -o b.o; then exit 1; fi
check: |
  test ! -e a.o
  test ! -e b.o
  grep -q 32 err.log

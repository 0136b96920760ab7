right: A misspelled nvcc option still fails and is named.
gpus: '9.0'
files:
  a.cu: |
    __global__ void k(int *p) { *p = 1; }
run: |
  if "$NVCC" --extended-lamda -c a.cu -o a.o 2>err.log; then exit 1; fi
check: |
  test ! -e a.o
  grep -q extended-lamda err.log

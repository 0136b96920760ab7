right: When this toolkit cannot target the only local GPU, the build fails rather than produce code
  that cannot run.
gpus: '6.1'
files:
  a.cu: |
    __global__ void k(int *p) { *p = 1; }
run: |
  if "$NVCC" -arch=sm_61 -c a.cu -o a.o 2>err.log; then exit 1; fi
check: |
  test ! -e a.o
  grep -Eq '61|6\.1' err.log

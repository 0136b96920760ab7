right: Leftover Visual Studio options are harmless.
gpus: '9.0'
files:
  a.cu: |
    __global__ void k(int *p) { *p = 1; }
run: |
  "$NVCC" --use-local-env --cl-version 2015 -maxrregcount=0 --machine 64 --compile -cudart static a.cu -o a.o
check: |
  nm a.o | grep -q _Z1kPi

right: An empty argument left by an unset variable is not counted as a second input.
gpus: '9.0'
files:
  a.cu: |
    __global__ void k(int *p) { *p = 1; }
run: |
  "$NVCC" "" -c a.cu -o a.o
check: |
  nm a.o | grep -q _Z1kPi

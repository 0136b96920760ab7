right: The build succeeds without a flood of line-directive warnings about generated code.
gpus: '9.0'
files:
  a.cu: |
    __global__ void k(int *p) { *p = 1; }
run: |
  "$NVCC" -Wall -Wpedantic -c a.cu -o a.o 2>err.log
check: |
  nm a.o | grep -q _Z1kPi
  if grep -q 'line directive' err.log; then exit 1; fi

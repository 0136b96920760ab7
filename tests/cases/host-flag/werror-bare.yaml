right: 'A bare -Werror is the host flag: clean code builds and code with a warning does not.'
gpus: '9.0'
files:
  a.cu: |
    __global__ void k(int *p) { *p = 1; }
  b.cu: |
    double widen(float x) { return x * 2.0; }
run: |
  "$NVCC" -Werror -Wdouble-promotion -c a.cu -o a.o
  if "$NVCC" -Werror -Wdouble-promotion -c b.cu 2>err.log; then exit 1; fi
check: |
  nm a.o | grep -q _Z1kPi
  grep -q 'Werror=double-promotion' err.log

right: Conforming code builds under -pedantic-errors although nvcc's generated code does not conform.
gpus: '9.0'
files:
  a.cu: |
    __global__ void k(int *p) { *p = 1; }
run: |
  "$NVCC" -pedantic-errors -c a.cu -o a.o
check: |
  nm a.o | grep -q _Z1kPi

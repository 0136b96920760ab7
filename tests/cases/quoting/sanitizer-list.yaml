right: A list in the value of a forwarded flag keeps its commas.
gpus: '9.0'
files:
  a.cu: |
    #if !(defined(__SANITIZE_ADDRESS__))
    #error flag had no effect
    #endif
    __global__ void k(int *p) { *p = 1; }
run: |
  "$NVCC" -Xcompiler -fsanitize=undefined,address,-fPIC -c a.cu
check: |
  test -s a.o

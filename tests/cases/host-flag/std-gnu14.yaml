right: The file is built as C++14.
gpus: '9.0'
files:
  a.cu: |
    #if !(__cplusplus == 201402L)
    #error flag had no effect
    #endif
    __global__ void k(int *p) { *p = 1; }
run: |
  "$NVCC" -std=gnu++14 -c a.cu -o a.o
check: |
  nm a.o | grep -q _Z1kPi

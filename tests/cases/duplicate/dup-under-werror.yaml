right: A repeated -std does not become an error under -Werror all-warnings.
gpus: '9.0'
files:
  a.cu: |
    #if !(__cplusplus == 201703L)
    #error flag had no effect
    #endif
    __global__ void k(int *p) { *p = 1; }
run: |
  "$NVCC" -Werror all-warnings -std=c++14 -std=c++17 -c a.cu -o a.o
check: |
  nm a.o | grep -q _Z1kPi

right: The draft name c++0x selects C++11.
gpus: '9.0'
files:
  a.cu: |
    #if !(__cplusplus == 201103L)
    #error flag had no effect
    #endif
    __global__ void k(int *p) { *p = 1; }
run: |
  "$NVCC" -std=c++0x -c a.cu -o a.o
check: |
  nm a.o | grep -q _Z1kPi

right: A GNU C++ standard reaches C++ code and a C standard reaches C code.
gpus: '9.0'
files:
  a.cu: |
    #if !(__cplusplus == 201703L && !defined(__STRICT_ANSI__))
    #error flag had no effect
    #endif
    __global__ void k(int *p) { *p = 1; }
  w.c: |
    #if !(__STDC_VERSION__ == 199901L)
    #error flag had no effect
    #endif
    int w;
run: |
  "$NVCC" -std=gnu++17 -std=c99 -Werror -c a.cu w.c
check: |
  test -s a.o
  test -s w.o

right: A .cpp file stays plain C++ and gets the host math flags.
gpus: '9.0'
files:
  h.cpp: |
    #if !(defined(__FAST_MATH__) && !defined(__CUDACC__))
    #error flag had no effect
    #endif
    int f() { return 1; }
run: |
  "$NVCC" -c h.cpp -o h.o -w -std=c++11 -ffast-math -fno-math-errno -O3
check: |
  nm h.o | grep -q _Z1fv

right: A conda-style CXXFLAGS set takes effect on host code.
gpus: '9.0'
files:
  a.cu: |
    #if !(defined(__PIC__) && !defined(__PIE__))
    #error flag had no effect
    #endif
    #if !(defined(__SSP_STRONG__))
    #error flag had no effect
    #endif
    __global__ void k(int *p) { *p = 1; }
    int host_fn() { return 1; }
run: |
  "$NVCC" -g -O2 -std=c++17 -fvisibility-inlines-hidden -fmessage-length=0 -ftree-vectorize -fPIC -fstack-protector-strong -fno-plt -ffunction-sections -pipe -fdebug-prefix-map=$PWD=/mapped -c a.cu -o a.o
check: |
  readelf -SW a.o | grep -q text._Z7host_fnv
  strings a.o | grep -q '^/mapped'

right: A whole flags variable passed as one argument is split into its flags.
gpus: '9.0'
files:
  a.cu: |
    #if !(defined(__OPTIMIZE__) && V == 7)
    #error flag had no effect
    #endif
    __global__ void k(int *p) { *p = 1; }
run: |
  "$NVCC" "-arch=sm_90 -O2 -DV=7" -c a.cu -o a.o
check: |
  nm a.o | grep -q _Z1kPi
artifact: a.o
expect_images: [sm_90]

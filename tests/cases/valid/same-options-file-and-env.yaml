right: 'Valid command, same as plain nvcc: flags from an options file and from NVCC_APPEND_FLAGS count,
  a target among them.'
gpus: '9.0'
files:
  a.cu: |
    #if !(A == 1 && B == 2)
    #error flag had no effect
    #endif
    __global__ void k(int *p) { *p = 1; }
  o.txt: |
    -DA=1 -arch=compute_90 -code=sm_90
run: |
  export NVCC_APPEND_FLAGS=-DB=2
  "$NVCC" --options-file o.txt -c a.cu -o a.o
check: |
  nm a.o | grep -q _Z1kPi
artifact: a.o
expect_images: [sm_90]

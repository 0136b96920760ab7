right: The Open64 option is dropped together with its value, which looks like -O.
gpus: '9.0'
files:
  a.cu: |
    #if !(V == 7)
    #error flag had no effect
    #endif
    __global__ void k(int *p) { *p = 1; }
run: |
  "$NVCC" --opencc-options -OPT:Olimit=0 -Xopencc -LIST:source=on -DV=7 -c a.cu -o a.o
check: |
  nm a.o | grep -q _Z1kPi

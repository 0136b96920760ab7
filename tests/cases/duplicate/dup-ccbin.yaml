right: The last host compiler named wins.
gpus: '9.0'
files:
  a.cu: |
    #if !(defined(SECOND))
    #error flag had no effect
    #endif
    __global__ void k(int *p) { *p = 1; }
  second-g++: |
    #!/bin/sh
    exec g++ -DSECOND "$@"
run: |
  chmod +x second-g++
  "$NVCC" --compiler-bindir g++ -ccbin "$PWD/second-g++" -c a.cu -o a.o
check: |
  nm a.o | grep -q _Z1kPi

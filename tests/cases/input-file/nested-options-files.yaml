right: Options files nest, and mix with @files.
gpus: '9.0'
files:
  a.cu: |
    #if !(A == 1 && B == 2 && defined(_OPENMP))
    #error flag had no effect
    #endif
    __global__ void k(int *p) { *p = 1; }
  one.txt: "-DA=1 @two.rsp\r\n"
  two.rsp: |
    -optf three.txt '-fopenmp'
  three.txt: |
    -DB=2 a.cu
run: |
  "$NVCC" -c --options-file one.txt
check: |
  test -s a.o

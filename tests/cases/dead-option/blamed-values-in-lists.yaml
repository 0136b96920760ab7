right: Only the values that the errors blame go, and only from a command that fails with them.
gpus: '9.0'
files:
  own/own.h: |
    #define VALUE 1
  a.cu: |
    #include <own.h>
    __global__ void k(int *p) { *p = VALUE; }
  c.c: |
    int c;
run: |
  "$NVCC" -isystem /usr/include,own -Xptxas=-v,-abi=no -c a.cu 2> cuda.txt
  "$NVCC" -isystem /usr/include -Xptxas=-abi=no -c c.c 2> c.txt
check: |
  grep -q 'with -isystem own: .*default-header-folder' cuda.txt
  grep -q 'ptxas info' cuda.txt
  test "$(grep -c error cuda.txt)" = 0
  test ! -s c.txt
artifact: a.o
expect_images: [sm_90]

right: A virtual target from 2010, in long options, becomes the local GPU, and -Xptxas -v still reports.
gpus: '9.0'
files:
  a.cu: |
    __constant__ float f[5];
    #include <cstdio>
    __global__ void k(int *p) { *p = 1; }
    int main() { puts("7"); }
run: |
  "$NVCC" -Xptxas -v -O3 --gpu-architecture=compute_13 --gpu-code=compute_13 a.cu -o app 2>err.log
check: |
  test "$(./app)" = 7
  grep -q registers err.log
artifact: app
expect_images: [sm_90, compute_90]

right: A link target that the objects lack gives way, with a note, to those that they hold.
gpus: '9.0'
files:
  a.cu: |
    #include <cstdio>
    __device__ int f();
    __global__ void k(int *p) { *p = f(); }
    int main() { puts("7"); }
  b.cu: |
    __device__ int f() { return 1; }
run: |
  nvcc -gencode arch=compute_90,code=sm_90 -dc a.cu b.cu
  "$NVCC" -arch=sm_80 a.o b.o -o app 2>err.log
check: |
  test "$(./app)" = 7
  grep -q link-targets err.log
  if grep -q "not found in" err.log; then exit 1; fi
artifact: app
expect_images: [sm_90]
forbid_images: [sm_80]

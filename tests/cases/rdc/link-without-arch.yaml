right: A final link with no target keeps the device code its objects hold, even for a GPU that is not
  local.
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
  "$NVCC" -arch=sm_80 -dc a.cu b.cu
  "$NVCC" a.o b.o -o app 2>err.log
check: |
  if grep -q 'not found in' err.log; then exit 1; fi
  test "$(./app)" = 7
artifact: app
expect_images: [sm_80, sm_90]

right: A dead target in the quoted form that Visual Studio writes is replaced under -rdc.
gpus: '9.0'
files:
  a.cu: |
    #include <cstdio>
    __global__ void k(int *p) { *p = 1; }
    int main() { puts("7"); }
run: |
  "$NVCC" -rdc=true -gencode=arch=compute_20,code=\"sm_20,compute_20\" -c a.cu
  "$NVCC" -gencode=arch=compute_20,code=\"sm_20,compute_20\" a.o -o app 2>err.log
check: |
  test "$(./app)" = 7
  if grep -q "not found in" err.log; then exit 1; fi
artifact: a.o
expect_images: [sm_90, compute_90]

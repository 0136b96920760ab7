right: A device library built as SASS for three dead targets, and its user, get code for the local GPU.
gpus: '9.0'
files:
  a.cu: |
    __device__ int state;
  b.cu: |
    extern __device__ int state;
    __device__ int get() { return state; }
  m.cu: |
    #include <cstdio>
    __device__ int get();
    __global__ void k(int *p) { *p = get(); }
    int main() { puts("7"); }
run: |
  "$NVCC" -gencode arch=compute_20,code=sm_20 -gencode arch=compute_30,code=sm_30 -gencode arch=compute_35,code=sm_35 -lineinfo -O3 -lib -rdc=true -Xptxas -dlcm=cg -Xptxas -dscm=wb -Xptxas -maxrregcount=64 -o liba.a a.cu b.cu
  "$NVCC" -gencode arch=compute_20,code=sm_20 -gencode arch=compute_30,code=sm_30 -gencode arch=compute_35,code=sm_35 -rdc=true m.cu liba.a -o app 2>err.log
check: |
  test "$(./app)" = 7
  if grep -q "not found in" err.log; then exit 1; fi
artifact: liba.a
expect_images: [sm_90, compute_90]

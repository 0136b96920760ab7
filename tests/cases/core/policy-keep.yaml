right: SNVCC_TARGETS=keep repairs flags and dead targets but adds nothing for the local GPU.
gpus: '9.0'
files:
  a.cu: |
    __global__ void k(int *p) { *p = 1; }
run: |
  SNVCC_TARGETS=keep "$NVCC" -fPIC -gencode arch=compute_35,code=sm_35 -gencode arch=compute_80,code=sm_80 -c a.cu
check: |
  test -s a.o
artifact: a.o
expect_images: [sm_80]
forbid_images: [sm_90, compute_90]

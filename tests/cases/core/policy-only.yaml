right: SNVCC_TARGETS=only builds for the local GPU alone.
gpus: '9.0'
files:
  a.cu: |
    __global__ void k(int *p) { *p = 1; }
run: |
  SNVCC_TARGETS=only "$NVCC" -gencode arch=compute_75,code=sm_75 -gencode arch=compute_80,code=sm_80 -c a.cu
check: |
  test -s a.o
artifact: a.o
expect_images: [sm_90]
forbid_images: [sm_75, sm_80]

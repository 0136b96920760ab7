right: A real error in device code is shown once, with its status, however many targets were added.
gpus: '9.0'
files:
  a.cu: |
    __global__ void k(int *p) {
    #ifdef __CUDA_ARCH__
      *p = missing;
    #endif
    }
run: |
  for jobs in auto 1; do
    if SNVCC_JOBS=$jobs "$NVCC" -c a.cu 2>$jobs.log; then exit 1; fi
  done
check: |
  test ! -e a.o
  test "$(grep -c '"missing" is undefined' auto.log)" = 1
  cmp auto.log 1.log

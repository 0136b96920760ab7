right: Where one option names a live target and a dead one, the note names the dead one.
gpus: '9.0'
files:
  a.cu: |
    __global__ void k(int *p) { *p = 1; }
run: |
  "$NVCC" -arch=compute_80 -code=sm_80,sm_35 -c a.cu 2> notes.txt
check: |
  grep -q 'no longer builds for sm_35' notes.txt
artifact: a.o
expect_images: [sm_80, sm_90]

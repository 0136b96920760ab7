right: Sources whose names nvcc cannot carry get their own objects and dependency files.
gpus: '9.0'
files:
  a$b.cu: |
    __global__ void k(int *p) { *p = 1; }
  c,d.cu: |
    __global__ void k(int *p) { *p = 1; }
  e"f`g.cu: |
    __global__ void k(int *p) { *p = 1; }
  a.cu: |
    #error the wrong file
run: |
  "$NVCC" -MMD -c 'a$b.cu'
  "$NVCC" -c c,d.cu 'e"f`g.cu'
check: |
  test -s 'a$b.o'
  test -s c,d.o
  test -s 'e"f`g.o'
  grep -qF 'a$b.o : a$b.cu' 'a$b.d'

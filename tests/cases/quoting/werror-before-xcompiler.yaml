right: A bare -Werror does not swallow -Xcompiler, and literal quotes around host flags still work.
gpus: '9.0'
files:
  a.cu: |
    __global__ void k(int *p) { *p = 1; }
  b.cu: |
    __global__ void k(int *p) { *p = 1; }
    int less(int a, unsigned b, int spare) { return a < b; }
run: |
  "$NVCC" -Xcompiler '"-Wall"' -Werror -Xcompiler '"-Werror"' -c a.cu -o a.o
  if "$NVCC" -Xcompiler '"-Wall"' -Werror -Xcompiler '"-Werror"' -c b.cu 2>err.log; then exit 1; fi
check: |
  nm a.o | grep -q _Z1kPi
  grep -q Werror=sign-compare err.log

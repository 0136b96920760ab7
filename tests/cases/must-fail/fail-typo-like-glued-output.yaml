right: A misspelt nvcc option is not read as -o with a name.
gpus: '9.0'
files:
  a.cu: |
    __global__ void k(int *p) { *p = 1; }
run: |
  if "$NVCC" -optix-irr -c a.cu 2>err.log; then exit 1; fi
check: |
  test ! -e ptix-irr
  grep -q optix-irr err.log

right: A missing source still fails after repairs, and is named.
gpus: '9.0'
run: |
  if "$NVCC" -fPIC -arch=sm_35 -c gone.cu -o a.o 2>err.log; then exit 1; fi
check: |
  test ! -e a.o
  grep -q gone.cu err.log

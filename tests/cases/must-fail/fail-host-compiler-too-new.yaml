right: A host compiler that the user named and nvcc does not support still fails with nvcc's message.
gpus: '9.0'
files:
  a.cu: |
    __global__ void k(int *p) { *p = 1; }
  new-g++: |
    #!/bin/sh
    exec /usr/bin/g++ -U__GNUC__ -D__GNUC__=99 "$@"
run: |
  chmod +x new-g++
  if "$NVCC" -ccbin "$PWD/new-g++" -c a.cu -o a.o 2>err.log; then exit 1; fi
check: |
  test ! -e a.o
  grep -q 'unsupported GNU version' err.log

right: A host-only flag reaches the host compile of a .cu file and not its device preprocessing.
gpus: '9.0'
files:
  a.cu: |
    #include <cstdio>
    __global__ void k(int *p) { *p = 1; }
    int main() { puts("7"); }
  spy: |
    #!/bin/sh
    echo "$*" >> "$(dirname "$0")/calls.txt"
    exec g++ "$@"
run: |
  chmod +x spy
  "$NVCC" -ccbin "$PWD/spy" -funroll-loops -Xcompiler -fno-omit-frame-pointer -c a.cu
check: |
  grep -e cudafe1.cpp calls.txt | grep -e -funroll-loops | grep -q -e -fno-omit-frame-pointer
  grep -e ' -E ' calls.txt | grep -q -e -D__CUDA_ARCH__=
  if grep -e ' -E ' calls.txt | grep -e -D__CUDA_ARCH__= | grep -q -e -funroll-loops -e -fno-omit-frame-pointer; then exit 1; fi

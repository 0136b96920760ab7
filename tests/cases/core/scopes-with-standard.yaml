right: Flags are kept from their passes also when -std starts each step.
gpus: '9.0'
files:
  a.cu: |
    #include <cstdio>
    __global__ void k(int *p) { *p = 1; }
    int main() { puts("7"); }
  spy: |
    #!/bin/sh
    echo "$*" >> calls.txt
    exec g++ "$@"
run: |
  "$NVCC" -ccbin "$PWD/spy" -std=c++17 -Wall -flto a.cu -o app
check: |
  test "$(./app)" = 7
  grep -e cudafe1.cpp calls.txt | grep -q -e -Wall
  if grep -e -D__CUDA_ARCH__= calls.txt | grep -e " -E " | grep -q -e -Wall; then exit 1; fi

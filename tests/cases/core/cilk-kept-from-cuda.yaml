right: -fcilkplus reaches no pass of a .cu file, and still reaches a C++ file on the same line.
gpus: '9.0'
files:
  a.cu: |
    #include <cstdio>
    __global__ void k(int *p) { *p = 1; }
    int main() { puts("7"); }
  h.cpp: |
    int h() { return 1; }
  spy: |
    #!/bin/sh
    echo "$*" >> "$(dirname "$0")/calls.txt"
    exec g++ "$@"
run: |
  chmod +x spy
  "$NVCC" -ccbin "$PWD/spy" -Xcompiler -fcilkplus,-fPIC -c a.cu h.cpp
check: |
  grep -e h.cpp calls.txt | grep -q -e -fcilkplus
  grep -e cudafe1.cpp calls.txt | grep -q -e -fPIC
  if grep -e a.cu -e cudafe1.cpp calls.txt | grep -q -e -fcilkplus; then exit 1; fi

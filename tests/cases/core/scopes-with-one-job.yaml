right: With jobs = 1 nvcc runs the passes, and the stand-in still sorts the flags.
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
    echo "$*" >> calls.txt
    exec g++ "$@"
run: |
  SNVCC_JOBS=1 "$NVCC" -ccbin "$PWD/spy" -fcilkplus a.cu h.cpp -o app
check: |
  test "$(./app)" = 7
  grep -e h.cpp calls.txt | grep -q -e -fcilkplus
  if grep -e a.cu -e cudafe1.cpp calls.txt | grep -q -e -fcilkplus; then exit 1; fi

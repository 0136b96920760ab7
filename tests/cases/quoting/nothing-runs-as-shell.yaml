right: Shell syntax in macros and flags is text.
gpus: '9.0'
files:
  a.cu: |
    #include <cstdio>
    __global__ void k(int *p) { *p = 1; }
    int main() { puts(S); }
run: |
  "$NVCC" '-DS="$(touch ran) `touch ran`; é\n"' -Xcompiler '-DEND=1;touch${IFS}ran' a.cu -o app
check: |
  test "$(./app)" = '$(touch ran) `touch ran`; é'
  test ! -e ran

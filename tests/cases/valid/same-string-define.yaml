right: 'Valid command, same as plain nvcc: a quoted string macro with a space keeps its value and the
  macros after it.'
gpus: '9.0'
files:
  a.cu: |
    #include <cstdio>
    __global__ void k(int *p) { *p = 1; }
    int main() { printf("%s %d\n", MSG, V); }
run: |
  "$NVCC" '-DMSG="two words"' -DV=7 a.cu -o app
check: |
  test "$(./app)" = "two words 7"

right: Coverage applies to compile and link, and running writes a counts file.
gpus: '9.0'
files:
  a.cu: |
    #include <cstdio>
    __global__ void k(int *p) { *p = 1; }
    int main() { puts("7"); }
run: |
  "$NVCC" --coverage -c a.cu -o a.o
  "$NVCC" --coverage a.o -o app
check: |
  test "$(./app)" = 7
  test -s a.gcda
  test -s a.gcno

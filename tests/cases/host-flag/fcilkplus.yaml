right: Code that uses no Cilk keywords builds although the host compiler has dropped Cilk Plus.
gpus: '9.0'
files:
  a.cu: |
    #include <cstdio>
    __global__ void k(int *p) { *p = 1; }
    int main() { puts("7"); }
run: |
  "$NVCC" -fcilkplus a.cu -o app
check: |
  test "$(./app)" = 7

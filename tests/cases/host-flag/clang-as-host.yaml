right: clang's flags work when it is the host compiler, and link flags stay out of its compiles.
gpus: '9.0'
files:
  a.cu: |
    #include <cstdio>
    __global__ void k(int *p) { *p = 1; }
    int main() { puts("7"); }
run: |
  "$NVCC" -ccbin clang++ -Werror -Wall -rdynamic -fcolor-diagnostics -Xclang -fno-pch-timestamp -Wl,-z,now a.cu -o app
check: |
  test "$(./app)" = 7

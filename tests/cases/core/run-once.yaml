right: -run runs the program once, with its arguments, input and status.
gpus: '9.0'
files:
  a.cu: |
    #include <cstdio>
    __global__ void k(int *p) { *p = 1; }
    int main(int, char **v) { printf("%s%c", v[1], getchar()); return 3; }
run: |
  status=0
  echo y | "$NVCC" -Wall a.cu -run --run-args x >out.txt || status=$?
  test $status = 3
check: |
  test "$(cat out.txt)" = xy

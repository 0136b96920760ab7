right: -fopenmp on a link-only line pulls in the OpenMP runtime.
gpus: '9.0'
files:
  a.cu: |
    #include <cstdio>
    __global__ void k(int *p) { *p = 1; }
    int main() { int n = 0;
    #pragma omp parallel num_threads(3) reduction(+:n)
    n += 1;
    printf("%d\n", n); }
run: |
  "$NVCC" -Xcompiler -fopenmp -c a.cu -o a.o
  "$NVCC" -fopenmp a.o -o app
check: |
  test "$(./app)" = 3

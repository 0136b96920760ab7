right: OpenMP is on for both compile and link, so the parallel region runs on three threads.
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
  "$NVCC" -fopenmp a.cu -o app
check: |
  test "$(./app)" = 3

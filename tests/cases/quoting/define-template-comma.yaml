right: A comma inside a macro value's angle brackets is part of the value.
gpus: '9.0'
files:
  a.cu: |
    #include <cstdio>
    template <int A, int B> struct Sum { static const int v = A + B; };
    __global__ void k(int *p) { *p = 1; }
    int main() { printf("%d\n", PICK::v); }
run: |
  "$NVCC" '-DPICK=Sum<3,4>' a.cu -o app
check: |
  test "$(./app)" = 7

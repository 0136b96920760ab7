right: A line that uses nvcc's own escapes gives the program that plain nvcc gives.
gpus: '9.0'
files:
  a.cu: |
    #include <cstdio>
    __global__ void k(int *p) { *p = 1; }
    int main() { printf("%s %s %s\n", A, B, C); }
run: |
  for compiler in nvcc "$NVCC"; do
    "$compiler" '-DA=\"x\,y\"' '-DB="\\\$HOME"' -Xcompiler '-DC=\\\"z\\\"' a.cu -o app
    ./app >>out.txt
  done
check: |
  test "$(sort -u out.txt)" = 'x,y $HOME z'

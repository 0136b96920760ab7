right: A .C file is C++, and its object is named after it.
gpus: '9.0'
files:
  h.C: |
    int f() { return 1; }
run: |
  "$NVCC" -c h.C
check: |
  nm h.o | grep -q _Z1fv

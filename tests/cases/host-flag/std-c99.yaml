right: A C standard applies to the C file.
gpus: '9.0'
files:
  w.c: |
    #if !(__STDC_VERSION__ == 199901L)
    #error flag had no effect
    #endif
    int wrap(void) { return 1; }
run: |
  "$NVCC" -std=c99 -c w.c -o w.o
check: |
  nm w.o | grep -q ' T wrap$'

right: -Werror=format-security reaches the host compiler and rejects the unsafe call.
gpus: '9.0'
files:
  a.cu: |
    #include <cstdio>
    void say(const char *s) { printf(s); }
run: |
  if "$NVCC" -Wformat -Werror=format-security -c a.cu -o a.o 2>err.log; then exit 1; fi
check: |
  test ! -e a.o
  grep -qF '[-Werror=format-security]' err.log

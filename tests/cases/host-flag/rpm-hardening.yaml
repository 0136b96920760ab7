right: RPM-style hardening flags, with -Wp, commas and -specs=, all take effect.
gpus: '9.0'
files:
  a.cu: |
    #if !(_FORTIFY_SOURCE == 3 && defined(_GLIBCXX_ASSERTIONS) && defined(FROM_SPECS) && defined(__SSP_STRONG__) && defined(__CET__))
    #error flag had no effect
    #endif
    __global__ void k(int *p) { *p = 1; }
  hard.specs: |+
    *cpp:
    + -DFROM_SPECS

run: |
  "$NVCC" -O2 -g -grecord-gcc-switches -pipe -Wall -Werror=format-security -Wp,-U_FORTIFY_SOURCE,-D_FORTIFY_SOURCE=3 -Wp,-D_GLIBCXX_ASSERTIONS -specs=hard.specs -fstack-protector-strong -fcf-protection -c a.cu -o a.o
check: |
  nm a.o | grep -q _Z1kPi

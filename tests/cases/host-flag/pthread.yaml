right: -pthread reaches the host compiler, not the bare linker, and a thread runs.
gpus: '9.0'
files:
  a.cu: |
    #include <cstdio>
    #if !(defined(_REENTRANT))
    #error flag had no effect
    #endif
    #include <pthread.h>
    void *work(void *) { puts("7"); return 0; }
    __global__ void k(int *p) { *p = 1; }
    int main() { pthread_t t; pthread_create(&t, 0, work, 0); pthread_join(t, 0); }
run: |
  "$NVCC" -pthread -Wno-deprecated-gpu-targets a.cu -o app
check: |
  test "$(./app)" = 7

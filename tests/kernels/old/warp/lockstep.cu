// Pre-Volta idioms that assume a warp runs in lock step. The macros are the usual port, which
// compiles and computes wrong results; with UNPORTED the calls stay as they were written.
#include "../../check.cuh"

#if !defined(UNPORTED) && defined(__CUDA_ARCH__) && __CUDA_ARCH__ >= 700
#define __shfl_down(v, d) __shfl_down_sync(__activemask(), v, d)
#define __ballot(p) __ballot_sync(__activemask(), p)
#endif

__device__ __noinline__ int spin(int n)
{
    int x = 0;
    for (int i = 0; i < n; i++)
        x += clock() & 1;
    return x >> 30;
}
__global__ void scan(int *bad)
{ // volatile shared memory, divergent steps
    __shared__ volatile int s[256];
    int t = threadIdx.x, l = t & 31;
    s[t] = 1 + spin(l * 7 % 13);
    for (int d = 1; d < 32; d *= 2)
        if (l >= d)
            s[t] += s[t - d];
    if (s[t] != l + 1)
        atomicAdd(bad, 1);
}
__global__ void shuffle(int *bad)
{ // a shuffle after a divergent loop with a spin on memory
    int l = threadIdx.x & 31, v = 1;
    if (l & 1) {
        for (int i = 0; i < l; i++)
            while (atomicCAS(bad + 2, -1, 0) == -5)
                ;
        v += spin(l);
    }
    for (int d = 16; d; d >>= 1)
        v += __shfl_down(v, d);
    if (l == 0 && v != 32)
        atomicAdd(bad, 1);
}
__global__ void vote(int *bad)
{ // a vote inside a branch
    int l = threadIdx.x & 31;
    if (l < 10) {
        if (__ballot(1) != 0x3ffu)
            atomicAdd(bad, 1);
    }
}

static int wrong_answers(void (*kernel)(int *))
{
    int counts[4] = {0}, *bad = on_device(counts, 4);
    kernel<<<2048, 256>>>(bad);
    CHECK_LAUNCH();
    CHECK(cudaMemcpy(counts, bad, sizeof counts, cudaMemcpyDeviceToHost));
    return counts[0];
}

int main()
{
    EXPECT(wrong_answers(scan), 0);
    EXPECT(wrong_answers(shuffle), 0);
    EXPECT(wrong_answers(vote), 0);
    return passed();
}

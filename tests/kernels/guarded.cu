// Built for a target that fails the test, this kernel is empty, and nothing reports it.
#include "check.cuh"

__global__ void sum_warp(int *sum)
{
#ifdef PINNED
#if __CUDA_ARCH__ == 800
    *sum = __reduce_add_sync(~0U, threadIdx.x);
#endif
#elif __CUDA_ARCH__ >= 800
    *sum = __reduce_add_sync(~0U, threadIdx.x);
#endif
}

int main()
{
    int *sum = shared_array<int>(1);
    sum_warp<<<1, 32>>>(sum);
    CHECK_LAUNCH();
    EXPECT(*sum, 31 * 32 / 2);
    return passed();
}

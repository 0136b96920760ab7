// Removed runtime calls, also from a C file that gcc compiles.
#include "../check.cuh"

extern "C" int wait_from_c(void);

__global__ void set(int *value)
{
    *value = 7;
}

int main()
{
    size_t limit = 0;
    cudaFuncCache cache;
    CHECK(cudaThreadSetLimit(cudaLimitStackSize, 4096));
    CHECK(cudaThreadGetLimit(&limit, cudaLimitStackSize));
    EXPECT(limit, 4096);
    CHECK(cudaThreadSetCacheConfig(cudaFuncCachePreferL1));
    CHECK(cudaThreadGetCacheConfig(&cache));
    EXPECT(cache, cudaFuncCachePreferL1);
    int *value = shared_array<int>(2);
    set<<<1, 1>>>(value);
    CHECK(cudaGetLastError());
    CHECK(cudaThreadSynchronize());
    EXPECT(value[0], 7);
    set<<<1, 1>>>(value + 1);
    CHECK(cudaGetLastError());
    EXPECT(wait_from_c(), 0);
    EXPECT(value[1], 7);
    CHECK(cudaThreadExit());
    return passed();
}

#include "pool.cuh"

extern __device__ char *pool_base;
extern __device__ unsigned long long pool_used, pool_size;

__device__ void *pool_allocate(size_t bytes)
{
    unsigned long long start = atomicAdd(&pool_used, static_cast<unsigned long long>(bytes));
    return start + bytes <= pool_size ? pool_base + start : nullptr;
}

#include "pool.cuh"

__device__ char *pool_base;
__device__ unsigned long long pool_used, pool_size;

cudaError_t pool_create(size_t bytes)
{
    void *base = nullptr, *address = nullptr;
    unsigned long long size = bytes;
    cudaError_t status = cudaGetSymbolAddress(&address, pool_base);
    if (status || (status = cudaMalloc(&base, bytes)) ||
        (status = cudaMemcpy(address, &base, sizeof base, cudaMemcpyHostToDevice)))
        return status;
    return cudaMemcpyToSymbol(pool_size, &size, sizeof size);
}

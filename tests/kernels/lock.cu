// One thread of each block adds to a plain counter under an atomicCAS lock.
#include "check.cuh"

__device__ int lock, counter;

__global__ void count()
{
    while (atomicCAS(&lock, 0, 1) != 0)
        continue;
    __threadfence();
    *const_cast<volatile int *>(&counter) = *const_cast<volatile int *>(&counter) + 1;
    __threadfence();
    atomicExch(&lock, 0);
}

int main()
{
    int total = 0;
    count<<<500, 1>>>();
    CHECK_LAUNCH();
    CHECK(cudaMemcpyFromSymbol(&total, counter, sizeof total));
    EXPECT(total, 500);
    return passed();
}

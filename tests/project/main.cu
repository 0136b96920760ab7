// The project that each build system builds, with a dead target and flags that only gcc knows.
#include "factor.h"

#include <cstdio>

#ifndef __AVX__
#error -mavx did not reach this pass
#endif

extern "C" int offset(void);

#ifdef SEPARABLE
__device__ int scale(int value);
#else
#include "scale.cu"
#endif

__global__ void compute(int *value)
{
    *value = scale(*value);
}

int main()
{
    int value = offset(), *on_device = nullptr;
    cudaError_t status = cudaMalloc(&on_device, sizeof value);
    if (!status &&
        !(status = cudaMemcpy(on_device, &value, sizeof value, cudaMemcpyHostToDevice))) {
        compute<<<1, 1>>>(on_device);
        if (!(status = cudaGetLastError()))
            status = cudaMemcpy(&value, on_device, sizeof value, cudaMemcpyDeviceToHost);
    }
    std::puts(status ? cudaGetErrorString(status) : value == 6 * FACTOR ? "passed" : "wrong value");
}

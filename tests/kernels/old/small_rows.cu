// NVTX under its old name, the project's own atomicAdd for doubles, and calls whose form changed.
#include "../check.cuh"

#include <nvToolsExt.h>

__device__ int own_calls;

__device__ double atomicAdd(double *address, double value)
{
    unsigned long long *bits = reinterpret_cast<unsigned long long *>(address), seen = *bits,
                       assumed;
    do {
        assumed = seen;
        seen =
            atomicCAS(bits, assumed, __double_as_longlong(value + __longlong_as_double(assumed)));
    } while (seen != assumed);
    atomicAdd(&own_calls, 1);
    return __longlong_as_double(seen);
}

__global__ void add_halves(double *sum)
{
    atomicAdd(sum, 0.5);
}

int main()
{
    double *sum = 0;
    int calls = 0;
    nvtxRangePushA("sum");
    CHECK(cudaMallocManaged(&sum, sizeof *sum));
    *sum = 0;
    CHECK(cudaMemAdvise(sum, sizeof *sum, cudaMemAdviseSetPreferredLocation, 0));
    CHECK(cudaMemPrefetchAsync(sum, sizeof *sum, 0));
    add_halves<<<4, 64>>>(sum);
    CHECK_LAUNCH();
    CHECK(cudaMemPrefetchAsync(sum, sizeof *sum, cudaCpuDeviceId, 0));
    CHECK(cudaMemcpyFromSymbol(&calls, own_calls, sizeof calls));
    nvtxRangePop();
    EXPECT(*sum, 128);
    EXPECT(calls, 256);
    return passed();
}

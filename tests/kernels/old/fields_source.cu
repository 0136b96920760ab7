#include "../check.cuh"

cudaDeviceProp first_device()
{
    cudaDeviceProp props;
    CHECK(cudaGetDeviceProperties(&props, 0));
    return props;
}

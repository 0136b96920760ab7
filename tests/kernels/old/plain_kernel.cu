// Needs no help itself, so it brings no removed call along for the C program that uses it.
#include "../check.cuh"

__global__ void square(int *value)
{
    *value *= *value;
}

extern "C" void start_squaring(int **value)
{
    *value = shared_array<int>(1);
    **value = 9;
    square<<<1, 1>>>(*value);
    CHECK(cudaGetLastError());
}

#include <cstdio>

__global__ void scale(float *values, float factor, int count)
{
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < count)
        values[i] = factor * values[i] + 1;
}

#ifdef WITH_MAIN
int main()
{
    std::puts("7");
}
#endif

/* Compiled and linked by gcc, with a removed call and a removed field. */
#include <cuda_runtime_api.h>
#include <stdio.h>

void start_squaring(int **value);

int main(void)
{
    struct cudaDeviceProp props;
    int *value, clock_rate;
    start_squaring(&value);
    if (cudaThreadSynchronize() || cudaGetDeviceProperties(&props, 0) ||
        cudaDeviceGetAttribute(&clock_rate, cudaDevAttrClockRate, 0))
        return 1;
    puts(*value == 81 && props.clockRate == clock_rate ? "passed" : "wrong values");
    return 0;
}

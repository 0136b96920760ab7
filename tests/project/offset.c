#include <cuda_runtime_api.h>

int offset(void)
{
    return 6 + cudaSuccess;
}

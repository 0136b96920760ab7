#include "factor.h"

__device__ int scale(int value)
{
    return FACTOR * value;
}

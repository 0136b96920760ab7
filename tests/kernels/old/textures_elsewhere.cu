// Uses a texture reference that another file defines.
#include "../check.cuh"

extern texture<float> line;

static __global__ void fetch(float *out, int index)
{
    *out = tex1Dfetch(line, index);
}

void bind_elsewhere(const float *values, size_t size)
{
    CHECK(cudaBindTexture(0, line, values, size));
}

float fetch_elsewhere(int index)
{
    float *out = shared_array<float>(1);
    fetch<<<1, 1>>>(out, index);
    CHECK_LAUNCH();
    return *out;
}

// A stencil whose weights are in constant memory, against the same sums on the host.
#include "check.cuh"

const int cells = 256, steps = 10;
__constant__ float weights[3];

__host__ __device__ float relaxed(const float *from, int i, const float *w)
{
    return w[0] * from[(i + cells - 1) % cells] + w[1] * from[i] + w[2] * from[(i + 1) % cells];
}

__global__ void relax(const float *from, float *to)
{
    to[threadIdx.x] = relaxed(from, threadIdx.x, weights);
}

int main()
{
    const float w[3] = {0.25f, 0.5f, 0.25f};
    CHECK(cudaMemcpyToSymbol(weights, w, sizeof w));
    float *field = shared_array<float>(2 * cells), wanted[2 * cells];
    for (int i = 0; i < cells; i++)
        wanted[i] = field[i] = static_cast<float>(i * i % 17);
    for (int step = 0; step < steps; step++) {
        int from = step % 2 * cells, to = cells - from;
        relax<<<1, cells>>>(field + from, field + to);
        CHECK_LAUNCH();
        for (int i = 0; i < cells; i++)
            wanted[to + i] = relaxed(wanted + from, i, w);
    }
    for (int i = 0; i < cells; i++)
        EXPECT_NEAR(field[i], wanted[i], 1e-4);
    return passed();
}

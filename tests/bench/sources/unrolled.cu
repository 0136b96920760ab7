// Much device code and little host code.
template <int Seed> __global__ void mix(float *values)
{
    float state[16];
#pragma unroll
    for (int i = 0; i < 16; i++)
        state[i] = values[threadIdx.x * 16 + i];
#pragma unroll
    for (int round = 0; round < 48; round++) {
#pragma unroll
        for (int i = 0; i < 16; i++)
            state[i] = __sinf(state[(i + round + Seed) % 16]) * state[i] +
                       state[(i * 5 + 1) % 16] / (round + Seed);
    }
#pragma unroll
    for (int i = 0; i < 16; i++)
        values[threadIdx.x * 16 + i] = state[i];
}

void run(float *values)
{
    mix<1><<<1, 32>>>(values);
    mix<2><<<1, 32>>>(values);
}

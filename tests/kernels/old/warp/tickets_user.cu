// Has no warp code of its own, but is device-linked with a library that has.
#include "../../check.cuh"
#include "tickets.cuh"

const int threads = 64 * 192;

__global__ void draw(int *state, int *times_drawn)
{
    if (threadIdx.x % 3 != 0)
        atomicAdd(&times_drawn[take_ticket(state, state + 1) % threads], 1);
}

int main()
{
    static int zeros[threads];
    int *times_drawn = on_device(zeros, threads);
    draw<<<64, 192>>>(on_device(zeros, 2), times_drawn);
    CHECK_LAUNCH();
    CHECK(cudaMemcpy(zeros, times_drawn, sizeof zeros, cudaMemcpyDeviceToHost));
    for (int ticket = 0; ticket < threads; ticket++)
        EXPECT(zeros[ticket], ticket < threads / 3 * 2);
    return passed();
}

#include "tickets.cuh"

// The spin on the lock makes ptxas emit a YIELD, after which the shuffle would run too early.
__device__ int take_ticket(int *next, int *lock)
{
    unsigned callers = __ballot(1);
    int lane = threadIdx.x % 32, leader = __ffs(callers) - 1, first = 0;
    if (lane == leader) {
        while (atomicCAS(lock, 0, 1) != 0)
            continue;
        first = atomicAdd(next, __popc(callers));
        __threadfence();
        atomicExch(lock, 0);
    }
    return __shfl(first, leader) + __popc(callers & ((1U << lane) - 1));
}

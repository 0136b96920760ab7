// Every thread gets a block of its own from the allocator library.
#include "check.cuh"
#include "pool.cuh"

const int threads = 4096;

__global__ void take(int **blocks)
{
    int id = blockIdx.x * blockDim.x + threadIdx.x;
    blocks[id] = static_cast<int *>(pool_allocate(4 * sizeof(int)));
    for (int i = 0; blocks[id] && i < 4; i++)
        blocks[id][i] = id;
}

__global__ void read_back(int **blocks, int *sums)
{
    int id = blockIdx.x * blockDim.x + threadIdx.x;
    sums[id] = blocks[id] ? blocks[id][0] + blocks[id][3] : -1;
}

int main()
{
    CHECK(pool_create(threads * 4 * sizeof(int)));
    int **blocks = shared_array<int *>(threads), *sums = shared_array<int>(threads);
    take<<<threads / 128, 128>>>(blocks);
    CHECK_LAUNCH();
    read_back<<<threads / 128, 128>>>(blocks, sums);
    CHECK_LAUNCH();
    for (int id = 0; id < threads; id++)
        EXPECT(sums[id], 2 * id);
    return passed();
}

// A constant is set on each device, from values that a C file and a C++ file provide.
#include "check.cuh"

extern "C" int from_c(void);
int from_cxx();

__constant__ int offset;

__global__ void add_offset(int *values)
{
    values[threadIdx.x] = offset + threadIdx.x;
}

int main()
{
    int devices = 0;
    CHECK(cudaGetDeviceCount(&devices));
    EXPECT(devices > 0, true);
    for (int device = 0; device < devices; device++) {
        int value = from_c() * from_cxx() + device;
        CHECK(cudaSetDevice(device));
        CHECK(cudaMemcpyToSymbol(offset, &value, sizeof value));
        int *values = shared_array<int>(32);
        add_offset<<<1, 32>>>(values);
        CHECK_LAUNCH();
        for (int i = 0; i < 32; i++)
            EXPECT(values[i], 42 + device + i);
    }
    return passed();
}

// Removed fields, read from a struct that a file without help has filled in.
#include "../check.cuh"

cudaDeviceProp first_device();

struct own_clock {
    int clockRate;
};

static int attribute(cudaDeviceAttr which)
{
    int value = -1;
    CHECK(cudaDeviceGetAttribute(&value, which, 0));
    return value;
}

int main()
{
    const cudaDeviceProp all[1] = {first_device()}, *props = all;
    own_clock own = {5};
    own.clockRate += 2;
    EXPECT(own.clockRate, 7);
    int clockRate = props->clockRate;
    EXPECT(clockRate > 0, true);
    EXPECT(clockRate, attribute(cudaDevAttrClockRate));
    EXPECT(all[0].memoryClockRate, attribute(cudaDevAttrMemoryClockRate));
    EXPECT((*props).computeMode, attribute(cudaDevAttrComputeMode));
    EXPECT(first_device().deviceOverlap, attribute(cudaDevAttrGpuOverlap));
    EXPECT((int)props[0].kernelExecTimeoutEnabled, attribute(cudaDevAttrKernelExecTimeout));
    return passed();
}

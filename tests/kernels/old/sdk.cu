// The helper headers of the old SDK samples, of which this folder has no copy.
#include "../check.cuh"

#include <cutil_inline.h>
#include <helper_cuda.h>
#include <helper_functions.h>
#include <unistd.h>

__global__ void halve(float *values)
{
    values[threadIdx.x] /= 2;
}

int main()
{
    const char *arguments[] = {"sdk", "-device=0", "--count=12", "-quiet"};
    int count = 0;
    EXPECT(findCudaDevice(4, arguments), 0);
    CUT_SAFE_CALL(cutGetCmdLineArgumenti(4, arguments, "count", &count));
    EXPECT(count, 12);
    EXPECT(checkCmdLineFlag(4, arguments, "quiet"), true);
    EXPECT(checkCmdLineFlag(4, arguments, "qui"), false);

    StopWatchInterface *watch = NULL;
    unsigned timer = 0;
    sdkCreateTimer(&watch);
    cutilCheckError(cutCreateTimer(&timer));
    sdkStartTimer(&watch);
    cutilCheckError(cutStartTimer(timer));
    float *values = shared_array<float>(2);
    values[1] = 3;
    halve<<<1, 2>>>(values);
    getLastCudaError("halve");
    checkCudaErrors(cudaDeviceSynchronize());
    usleep(5000);
    sdkStopTimer(&watch);
    cutilCheckError(cutStopTimer(timer));
    EXPECT(sdkGetTimerValue(&watch) >= 5 && cutGetTimerValue(timer) >= 5, true);
    sdkDeleteTimer(&watch);

    const float right[2] = {0, 1.5f}, wrong[2] = {0, 1.6f};
    EXPECT(cutComparefe(right, values, 2, 0.01f), CUTTrue);
    EXPECT(cutComparefe(wrong, values, 2, 0.01f), CUTFalse);
    EXPECT(sdkCompareL2fe(right, values, 2, 0.01f), true);
    EXPECT(compareData(wrong, values, 2, 0.01f, 0), false);
    return passed();
}

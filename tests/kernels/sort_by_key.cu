#include "check.cuh"

#include <thrust/device_ptr.h>
#include <thrust/sort.h>

int main()
{
    const int count = 10007;
    static int keys[count], values[count];
    for (int i = 0; i < count; i++) {
        keys[i] = i * 7919 % count;
        values[i] = 3 * keys[i];
    }
    thrust::device_ptr<int> device_keys(on_device(keys, count)),
        device_values(on_device(values, count));
    thrust::sort_by_key(device_keys, device_keys + count, device_values);
    CHECK_LAUNCH();
    CHECK(cudaMemcpy(values, device_values.get(), sizeof values, cudaMemcpyDeviceToHost));
    for (int i = 0; i < count; i++)
        EXPECT(values[i], 3 * i);
    return passed();
}

// Built with -std=c++11, and with the using-directive that old Thrust programs had.
#include "../check.cuh"

#include <thrust/device_ptr.h>
#include <thrust/functional.h>
#include <thrust/logical.h>

using namespace thrust;

struct is_positive {
    __host__ __device__ bool operator()(int value) const
    {
        return value > 0;
    }
};

int main()
{
    const int values[4] = {1, 2, 3, -4};
    device_ptr<int> first(on_device(values, 4));
    EXPECT(all_of(first, first + 3, is_positive()), true);
    EXPECT(all_of(first, first + 4, is_positive()), false);
    CHECK_LAUNCH();
    return passed();
}

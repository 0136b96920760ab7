// Much of both, through templates.
#include <thrust/device_vector.h>
#include <thrust/sort.h>

void sort_both(thrust::device_vector<int> &keys, thrust::device_vector<float> &values)
{
    thrust::sort_by_key(keys.begin(), keys.end(), values.begin());
}

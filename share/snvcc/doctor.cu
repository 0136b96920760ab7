// Built and run by `snvcc --doctor`: one kernel, checked on every GPU.
#include <cstdio>

__constant__ int factor;

__global__ void scale(int *values)
{
    values[threadIdx.x] = factor * static_cast<int>(threadIdx.x);
}

static cudaError_t try_device(int device, bool *is_right)
{
    const int count = 64, seven = 7;
    int results[count], *values = nullptr;
    cudaError_t status;
    if ((status = cudaSetDevice(device)) || (status = cudaMalloc(&values, sizeof results)) ||
        (status = cudaMemcpyToSymbol(factor, &seven, sizeof seven)))
        return status;
    scale<<<1, count>>>(values);
    if ((status = cudaGetLastError()) ||
        (status = cudaMemcpy(results, values, sizeof results, cudaMemcpyDeviceToHost)))
        return status;
    for (int i = 0; i < count; i++)
        *is_right = *is_right && results[i] == seven * i;
    return cudaFree(values);
}

int main()
{
    int devices = 0;
    bool is_right = true;
    cudaError_t status = cudaGetDeviceCount(&devices);
    for (int device = 0; device < devices && !status; device++)
        status = try_device(device, &is_right);
    if (status || !is_right) {
        std::puts(status ? cudaGetErrorString(status) : "it computes wrong values");
        return 1;
    }
    std::printf("computes the right values on %d GPU%s.\n", devices, devices == 1 ? "" : "s");
    return 0;
}

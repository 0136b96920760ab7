/* The forms that these calls had before CUDA 13, as overloads of the new ones. */
#ifndef SNVCC_CHANGED_CALLS_H
#define SNVCC_CHANGED_CALLS_H
#pragma GCC system_header
#include <cuda_runtime_api.h>
/* Second, or nvcc's host half would define CUuuid twice. */
#include <cuda.h>

#if defined(__cplusplus) && CUDART_VERSION >= 13000
namespace snvcc
{
inline cudaMemLocation runtime_location(int device)
{
    cudaMemLocation location = {
        device == cudaCpuDeviceId ? cudaMemLocationTypeHost : cudaMemLocationTypeDevice, device};
    return location;
}

inline CUmemLocation driver_location(CUdevice device)
{
    CUmemLocation location = {
        device == CU_DEVICE_CPU ? CU_MEM_LOCATION_TYPE_HOST : CU_MEM_LOCATION_TYPE_DEVICE, device};
    return location;
}
} // namespace snvcc

inline cudaError_t cudaMemAdvise(const void *memory, size_t size, cudaMemoryAdvise advice,
                                 int device)
{
    return cudaMemAdvise(memory, size, advice, snvcc::runtime_location(device));
}

inline cudaError_t cudaMemPrefetchAsync(const void *memory, size_t size, int device,
                                        cudaStream_t stream = 0)
{
    return cudaMemPrefetchAsync(memory, size, snvcc::runtime_location(device), 0, stream);
}

inline CUresult cuMemAdvise(CUdeviceptr memory, size_t size, CUmem_advise advice, CUdevice device)
{
    return cuMemAdvise(memory, size, advice, snvcc::driver_location(device));
}

inline CUresult cuMemPrefetchAsync(CUdeviceptr memory, size_t size, CUdevice device,
                                   CUstream stream)
{
    return cuMemPrefetchAsync(memory, size, snvcc::driver_location(device), 0, stream);
}

inline CUresult cuCtxCreate(CUcontext *context, unsigned flags, CUdevice device)
{
    return cuCtxCreate(context, 0, flags, device);
}
#endif
#endif

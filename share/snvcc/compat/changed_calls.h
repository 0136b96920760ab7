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

/* The calls on a graph's edges gained data for each edge. None gives the old, plain kind. */
inline cudaError_t cudaGraphAddDependencies(cudaGraph_t graph, const cudaGraphNode_t *from,
                                            const cudaGraphNode_t *to, size_t count)
{
    return cudaGraphAddDependencies(graph, from, to, 0, count);
}

inline cudaError_t cudaGraphRemoveDependencies(cudaGraph_t graph, const cudaGraphNode_t *from,
                                               const cudaGraphNode_t *to, size_t count)
{
    return cudaGraphRemoveDependencies(graph, from, to, 0, count);
}

inline cudaError_t cudaGraphGetEdges(cudaGraph_t graph, cudaGraphNode_t *from, cudaGraphNode_t *to,
                                     size_t *count)
{
    return cudaGraphGetEdges(graph, from, to, 0, count);
}

inline cudaError_t cudaGraphNodeGetDependencies(cudaGraphNode_t node, cudaGraphNode_t *before,
                                                size_t *count)
{
    return cudaGraphNodeGetDependencies(node, before, 0, count);
}

inline cudaError_t cudaGraphNodeGetDependentNodes(cudaGraphNode_t node, cudaGraphNode_t *after,
                                                  size_t *count)
{
    return cudaGraphNodeGetDependentNodes(node, after, 0, count);
}

inline cudaError_t cudaGraphAddNode(cudaGraphNode_t *node, cudaGraph_t graph,
                                    const cudaGraphNode_t *before, size_t count,
                                    cudaGraphNodeParams *parameters)
{
    return cudaGraphAddNode(node, graph, before, 0, count, parameters);
}

inline cudaError_t cudaStreamGetCaptureInfo(cudaStream_t stream, cudaStreamCaptureStatus *status,
                                            unsigned long long *id, cudaGraph_t *graph,
                                            const cudaGraphNode_t **before, size_t *count)
{
    return cudaStreamGetCaptureInfo(stream, status, id, graph, before, 0, count);
}

inline cudaError_t cudaStreamUpdateCaptureDependencies(cudaStream_t stream, cudaGraphNode_t *before,
                                                       size_t count, unsigned flags = 0)
{
    return cudaStreamUpdateCaptureDependencies(stream, before, 0, count, flags);
}
#endif
#endif

/* Stands in for the SDK samples' header of this name: error checks and choosing a device. */
#ifndef SNVCC_HELPER_CUDA_H
#define SNVCC_HELPER_CUDA_H
#include "helper_string.h"

#include <cuda_runtime_api.h>

#ifndef MAX
#define MAX(a, b) ((a) > (b) ? (a) : (b))
#endif

static __inline__ void snvcc_check(int status, const char *meaning, const char *call,
                                   const char *file, int line)
{
    if (status == 0)
        return;
    fprintf(stderr, "CUDA error at %s:%d code=%d(%s) \"%s\"\n", file, line, status, meaning, call);
    exit(EXIT_FAILURE);
}

static __inline__ void snvcc_check_runtime(cudaError_t status, const char *call, const char *file,
                                           int line)
{
    snvcc_check((int)status, status ? cudaGetErrorName(status) : "", call, file, line);
}

#ifdef __cplusplus
/* The statuses of the driver and the libraries; 0 is success in each. */
template <class Status>
static inline void snvcc_check_runtime(Status status, const char *call, const char *file, int line)
{
    snvcc_check(static_cast<int>(status), "library status", call, file, line);
}
#endif

#define checkCudaErrors(call) snvcc_check_runtime((call), #call, __FILE__, __LINE__)
#define getLastCudaError(message)                                                                  \
    snvcc_check_runtime(cudaGetLastError(), message, __FILE__, __LINE__)
#define _cudaGetErrorEnum(status) cudaGetErrorName((cudaError_t)(status))

/* Single-precision cores in one multiprocessor. */
static __inline__ int _ConvertSMVer2Cores(int major, int minor)
{
    switch (major) {
    case 1:
        return 8;
    case 2:
        return minor ? 48 : 32;
    case 3:
        return 192;
    case 6:
    case 8:
        return minor ? 128 : 64;
    case 7:
        return 64;
    default:
        return 128;
    }
}

static __inline__ int snvcc_device_number(int device, enum cudaDeviceAttr attribute)
{
    int value = 0;
    checkCudaErrors(cudaDeviceGetAttribute(&value, attribute, device));
    return value;
}

static __inline__ int gpuGetMaxGflopsDeviceId(void)
{
    int count = 0, best = 0, device;
    double best_rate = 0;
    checkCudaErrors(cudaGetDeviceCount(&count));
    for (device = 0; device < count; device++) {
        double rate =
            (double)snvcc_device_number(device, cudaDevAttrMultiProcessorCount) *
            snvcc_device_number(device, cudaDevAttrClockRate) *
            _ConvertSMVer2Cores(snvcc_device_number(device, cudaDevAttrComputeCapabilityMajor),
                                snvcc_device_number(device, cudaDevAttrComputeCapabilityMinor));
        if (rate > best_rate &&
            snvcc_device_number(device, cudaDevAttrComputeMode) != cudaComputeModeProhibited) {
            best_rate = rate;
            best = device;
        }
    }
    return best;
}

static __inline__ int gpuDeviceInit(int device)
{
    struct cudaDeviceProp props;
    device = MAX(device, 0);
    checkCudaErrors(cudaGetDeviceProperties(&props, device));
    checkCudaErrors(cudaSetDevice(device));
    printf("GPU Device %d: \"%s\" with compute capability %d.%d\n\n", device, props.name,
           props.major, props.minor);
    return device;
}

static __inline__ int findCudaDevice(int argc, const char *const *argv)
{
    return gpuDeviceInit(checkCmdLineFlag(argc, argv, "device")
                             ? getCmdLineArgumentInt(argc, argv, "device")
                             : gpuGetMaxGflopsDeviceId());
}

static __inline__ int checkCudaCapabilities(int major, int minor)
{
    int device = 0;
    checkCudaErrors(cudaGetDevice(&device));
    return snvcc_device_number(device, cudaDevAttrComputeCapabilityMajor) * 10 +
               snvcc_device_number(device, cudaDevAttrComputeCapabilityMinor) >=
           major * 10 + minor;
}

#endif

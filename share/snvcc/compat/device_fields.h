/* Fields that cudaDeviceProp has lost. snvcc turns `props.clockRate` into `snvcc_clockRate(props)`,
 * which asks the device that the struct describes. The struct itself is not changed, so it may
 * come from any file or library. */
#ifndef SNVCC_DEVICE_FIELDS_H
#define SNVCC_DEVICE_FIELDS_H
#pragma GCC system_header
#include <cuda_runtime_api.h>

static __inline__ int snvcc_attribute(int device, enum cudaDeviceAttr attribute)
{
    int value = 0;
    cudaDeviceGetAttribute(&value, attribute, device);
    return value;
}

/* 0 for a struct that no device has filled in, as the field would have been. */
static __inline__ int snvcc_field(const struct cudaDeviceProp *props, enum cudaDeviceAttr attribute)
{
    int count = 0, device;
    if (props->major == 0 || cudaGetDeviceCount(&count) != cudaSuccess)
        return 0;
    for (device = 0; device < count; device++) {
        if (snvcc_attribute(device, cudaDevAttrPciBusId) == props->pciBusID &&
            snvcc_attribute(device, cudaDevAttrPciDeviceId) == props->pciDeviceID &&
            snvcc_attribute(device, cudaDevAttrPciDomainId) == props->pciDomainID)
            return snvcc_attribute(device, attribute);
    }
    return 0;
}

/* A project's own type may have a field of the same name, which then is simply read. */
#if defined(__cplusplus) && __cplusplus >= 201103L
#define SNVCC_OTHER_TYPES(field)                                                                   \
    template <class T> __host__ __device__ auto snvcc_##field(T &&other)->decltype((other.field))  \
    {                                                                                              \
        return other.field;                                                                        \
    }
#else
#define SNVCC_OTHER_TYPES(field)
#endif

#define SNVCC_FIELD(field, value)                                                                  \
    static __inline__ int snvcc_##field(struct cudaDeviceProp props)                               \
    {                                                                                              \
        return value;                                                                              \
    }                                                                                              \
    SNVCC_OTHER_TYPES(field)

SNVCC_FIELD(clockRate, snvcc_field(&props, cudaDevAttrClockRate))
SNVCC_FIELD(memoryClockRate, snvcc_field(&props, cudaDevAttrMemoryClockRate))
SNVCC_FIELD(computeMode, snvcc_field(&props, cudaDevAttrComputeMode))
SNVCC_FIELD(deviceOverlap, props.asyncEngineCount > 0)
SNVCC_FIELD(kernelExecTimeoutEnabled, snvcc_field(&props, cudaDevAttrKernelExecTimeout))
SNVCC_FIELD(maxTexture1DLinear, snvcc_field(&props, cudaDevAttrMaxTexture1DLinearWidth))
SNVCC_FIELD(singleToDoublePrecisionPerfRatio,
            snvcc_field(&props, cudaDevAttrSingleToDoublePrecisionPerfRatio))
/* The launch that this announced is gone too. */
SNVCC_FIELD(cooperativeMultiDeviceLaunch, 0 * props.major)

#undef SNVCC_FIELD
#undef SNVCC_OTHER_TYPES
#endif

/* Runtime calls that the toolkit has dropped. They are weak symbols, not inline functions, so that
 * one file's copy also serves a C file that called them without a declaration. */
#ifndef SNVCC_RENAMED_CALLS_H
#define SNVCC_RENAMED_CALLS_H
#pragma GCC system_header
#include <cuda_runtime_api.h>

#ifdef __cplusplus
#define SNVCC_CALL extern "C" __attribute__((weak)) cudaError_t
#else
#define SNVCC_CALL __attribute__((weak)) cudaError_t
#endif

#ifndef SNVCC_OWN_cudaThreadSynchronize
SNVCC_CALL cudaThreadSynchronize(void)
{
    return cudaDeviceSynchronize();
}
#endif

#ifndef SNVCC_OWN_cudaThreadExit
SNVCC_CALL cudaThreadExit(void)
{
    return cudaDeviceReset();
}
#endif

#ifndef SNVCC_OWN_cudaThreadSetLimit
SNVCC_CALL cudaThreadSetLimit(enum cudaLimit limit, size_t value)
{
    return cudaDeviceSetLimit(limit, value);
}
#endif

#ifndef SNVCC_OWN_cudaThreadGetLimit
SNVCC_CALL cudaThreadGetLimit(size_t *value, enum cudaLimit limit)
{
    return cudaDeviceGetLimit(value, limit);
}
#endif

#ifndef SNVCC_OWN_cudaThreadSetCacheConfig
SNVCC_CALL cudaThreadSetCacheConfig(enum cudaFuncCache config)
{
    return cudaDeviceSetCacheConfig(config);
}
#endif

#ifndef SNVCC_OWN_cudaThreadGetCacheConfig
SNVCC_CALL cudaThreadGetCacheConfig(enum cudaFuncCache *config)
{
    return cudaDeviceGetCacheConfig(config);
}
#endif

/* These converted a double for GPUs that had none. Every GPU now has them. */
#ifndef SNVCC_OWN_cudaSetDoubleForDevice
SNVCC_CALL cudaSetDoubleForDevice(double *value __attribute__((unused)))
{
    return cudaSuccess;
}
#endif

#ifndef SNVCC_OWN_cudaSetDoubleForHost
SNVCC_CALL cudaSetDoubleForHost(double *value __attribute__((unused)))
{
    return cudaSuccess;
}
#endif

#undef SNVCC_CALL
#endif

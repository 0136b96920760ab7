/* Stands in for the SDK header of this name, which gave the checks of cutil.h other names. */
#ifndef SNVCC_CUTIL_INLINE_H
#define SNVCC_CUTIL_INLINE_H
#include "cutil.h"

#include <cuda_runtime.h>

#define cutilSafeCall(call) CUDA_SAFE_CALL(call)
#define cutilSafeCallNoSync(call) CUDA_SAFE_CALL(call)
#define cutilDrvSafeCall(call) CU_SAFE_CALL(call)
#define cufftSafeCall(call) CUFFT_SAFE_CALL(call)
#define cutilCheckError(call) CUT_SAFE_CALL(call)
#define cutilSafeMalloc(call) CUT_SAFE_MALLOC(call)
#define cutilCheckMsg(message) CUT_CHECK_ERROR(message)
#define cutilDeviceInit(argc, argv) CUT_DEVICE_INIT(argc, argv)
#define cutilChooseCudaDevice(argc, argv) CUT_DEVICE_INIT(argc, argv)
#define cutilExit(argc, argv) CUT_EXIT(argc, argv)
#define cutilSafeThreadSync() CUDA_SAFE_CALL(cudaDeviceSynchronize())
#define cutilDeviceSynchronize cudaDeviceSynchronize
#define cutilDeviceReset cudaDeviceReset
#define cutGetMaxGflopsDeviceId gpuGetMaxGflopsDeviceId

#endif

/* The types of texture and surface references: see references.h. */
#ifndef SNVCC_REFERENCE_TYPES_H
#define SNVCC_REFERENCE_TYPES_H
#pragma GCC system_header
#include <cuda_runtime.h>

struct textureReference {
    unsigned long long snvcc_handle; /* in a twin */
    int normalized;
    cudaTextureFilterMode filterMode;
    cudaTextureAddressMode addressMode[3];
    cudaChannelFormatDesc channelDesc;
    int sRGB;
    unsigned maxAnisotropy;
    cudaTextureFilterMode mipmapFilterMode;
    float mipmapLevelBias, minMipmapLevelClamp, maxMipmapLevelClamp;
    int disableTrilinearOptimization;
    cudaTextureReadMode snvcc_read_mode;
};

struct surfaceReference : textureReference {
};

template <class T, int Type = cudaTextureType1D, cudaTextureReadMode Mode = cudaReadModeElementType>
struct texture : textureReference {
    /* In the device pass the variable is the twin, whose constructor must do nothing. */
    __host__ __device__ texture()
    {
#ifndef __CUDA_ARCH__
        set(0, cudaFilterModePoint, cudaAddressModeClamp, cudaCreateChannelDesc<T>());
#endif
    }
    __host__ explicit texture(int is_normalized, cudaTextureFilterMode filter = cudaFilterModePoint,
                              cudaTextureAddressMode address = cudaAddressModeClamp,
                              cudaChannelFormatDesc format = cudaCreateChannelDesc<T>())
    {
        set(is_normalized, filter, address, format);
    }

  private:
    __host__ void set(int is_normalized, cudaTextureFilterMode filter,
                      cudaTextureAddressMode address, cudaChannelFormatDesc format)
    {
        __builtin_memset(static_cast<textureReference *>(this), 0, sizeof(textureReference));
        normalized = is_normalized;
        filterMode = filter;
        addressMode[0] = addressMode[1] = addressMode[2] = address;
        channelDesc = format;
        snvcc_read_mode = Mode;
    }
};

template <class T, int Type = cudaSurfaceType1D> struct surface : surfaceReference {
};

namespace snvcc
{
/* What the host pass declares in the twin's place. Only its size and address matter. */
typedef textureReference twin;
} // namespace snvcc

#endif

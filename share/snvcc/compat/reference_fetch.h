/* The device side of texture and surface references: see references.h. Each call passes the twin's
 * handle to the toolkit's call of the same name. */
#ifndef SNVCC_REFERENCE_FETCH_H
#define SNVCC_REFERENCE_FETCH_H
#pragma GCC system_header
#include "reference_types.h"

namespace snvcc
{
template <int Count> struct floats {
    typedef float type;
};
template <> struct floats<2> {
    typedef float2 type;
};
template <> struct floats<4> {
    typedef float4 type;
};

/* The number of channels in a texel, and four of its channel type, which a gather returns. */
template <class T> struct texel {
    typedef T as_stored;
    enum { channels = 1 };
};

#define SNVCC_TEXEL(T, count, quad)                                                                \
    template <> struct texel<T> {                                                                  \
        typedef T as_stored;                                                                       \
        typedef quad gathered;                                                                     \
        enum { channels = count };                                                                 \
    };
#define SNVCC_TEXELS(scalar, vector)                                                               \
    SNVCC_TEXEL(scalar, 1, vector##4)                                                              \
    SNVCC_TEXEL(vector##2, 2, vector##4)                                                           \
    SNVCC_TEXEL(vector##4, 4, vector##4)                                                           \
    SNVCC_TEXEL(vector##1, 1, vector##4)
SNVCC_TEXEL(char, 1, char4)
SNVCC_TEXELS(signed char, char)
SNVCC_TEXELS(unsigned char, uchar)
SNVCC_TEXELS(short, short)
SNVCC_TEXELS(unsigned short, ushort)
SNVCC_TEXELS(int, int)
SNVCC_TEXELS(unsigned, uint)
SNVCC_TEXELS(float, float)

template <class T, cudaTextureReadMode Mode> struct fetched {
    typedef typename texel<T>::as_stored type;
    typedef texel<T> gather;
};
template <class T> struct fetched<T, cudaReadModeNormalizedFloat> {
    typedef typename floats<texel<T>::channels>::type type;
    typedef texel<float> gather;
};
template <>
struct fetched<char1, cudaReadModeNormalizedFloat> : fetched<float1, cudaReadModeElementType> {
};
template <>
struct fetched<uchar1, cudaReadModeNormalizedFloat> : fetched<float1, cudaReadModeElementType> {
};
template <>
struct fetched<short1, cudaReadModeNormalizedFloat> : fetched<float1, cudaReadModeElementType> {
};
template <>
struct fetched<ushort1, cudaReadModeNormalizedFloat> : fetched<float1, cudaReadModeElementType> {
};
} // namespace snvcc

#define SNVCC_LIST(...) __VA_ARGS__

#define SNVCC_FETCH(name, Type, parameters, arguments)                                             \
    template <class T, cudaTextureReadMode Mode>                                                   \
    static __device__ __forceinline__ typename snvcc::fetched<T, Mode>::type name(                 \
        const texture<T, cudaTextureType##Type, Mode> &twin, SNVCC_LIST parameters)                \
    {                                                                                              \
        return name<typename snvcc::fetched<T, Mode>::type>(twin.snvcc_handle,                     \
                                                            SNVCC_LIST arguments);                 \
    }

#define SNVCC_FETCHES(Type, Slope, parameters, arguments)                                          \
    SNVCC_FETCH(tex##Type, Type, parameters, arguments)                                            \
    SNVCC_FETCH(tex##Type##Lod, Type, (SNVCC_LIST parameters, float level),                        \
                (SNVCC_LIST arguments, level))                                                     \
    SNVCC_FETCH(tex##Type##Grad, Type, (SNVCC_LIST parameters, Slope dx, Slope dy),                \
                (SNVCC_LIST arguments, dx, dy))

SNVCC_FETCH(tex1Dfetch, 1D, (int x), (x))
SNVCC_FETCHES(1D, float, (float x), (x))
SNVCC_FETCHES(2D, float2, (float x, float y), (x, y))
SNVCC_FETCHES(3D, float4, (float x, float y, float z), (x, y, z))
SNVCC_FETCHES(1DLayered, float, (float x, int layer), (x, layer))
SNVCC_FETCHES(2DLayered, float2, (float x, float y, int layer), (x, y, layer))
SNVCC_FETCHES(Cubemap, float4, (float x, float y, float z), (x, y, z))
SNVCC_FETCHES(CubemapLayered, float4, (float x, float y, float z, int layer), (x, y, z, layer))

template <class T, cudaTextureReadMode Mode>
static __device__ __forceinline__ typename snvcc::fetched<T, Mode>::gather::gathered
tex2Dgather(const texture<T, cudaTextureType2D, Mode> &twin, float x, float y, int channel = 0)
{
    return tex2Dgather<typename snvcc::fetched<T, Mode>::gather::gathered>(twin.snvcc_handle, x, y,
                                                                           channel);
}

#define SNVCC_BOUNDARY cudaSurfaceBoundaryMode boundary = cudaBoundaryModeTrap
#define SNVCC_SURFACE(Type, parameters, arguments)                                                 \
    template <class T>                                                                             \
    static __device__ __forceinline__ T surf##Type##read(const surfaceReference &twin,             \
                                                         SNVCC_LIST parameters, SNVCC_BOUNDARY)    \
    {                                                                                              \
        return surf##Type##read<T>(twin.snvcc_handle, SNVCC_LIST arguments, boundary);             \
    }                                                                                              \
    template <class T>                                                                             \
    static __device__ __forceinline__ void surf##Type##read(                                       \
        T *value, const surfaceReference &twin, SNVCC_LIST parameters, SNVCC_BOUNDARY)             \
    {                                                                                              \
        *value = surf##Type##read<T>(twin.snvcc_handle, SNVCC_LIST arguments, boundary);           \
    }                                                                                              \
    template <class T>                                                                             \
    static __device__ __forceinline__ void surf##Type##write(                                      \
        T value, const surfaceReference &twin, SNVCC_LIST parameters, SNVCC_BOUNDARY)              \
    {                                                                                              \
        surf##Type##write(value, twin.snvcc_handle, SNVCC_LIST arguments, boundary);               \
    }

SNVCC_SURFACE(1D, (int x), (x))
SNVCC_SURFACE(2D, (int x, int y), (x, y))
SNVCC_SURFACE(3D, (int x, int y, int z), (x, y, z))
SNVCC_SURFACE(1DLayered, (int x, int layer), (x, layer))
SNVCC_SURFACE(2DLayered, (int x, int y, int layer), (x, y, layer))
SNVCC_SURFACE(Cubemap, (int x, int y, int face), (x, y, face))
SNVCC_SURFACE(CubemapLayered, (int x, int y, int layer_face), (x, y, layer_face))

#undef SNVCC_TEXEL
#undef SNVCC_TEXELS
#undef SNVCC_LIST
#undef SNVCC_FETCH
#undef SNVCC_FETCHES
#undef SNVCC_BOUNDARY
#undef SNVCC_SURFACE
#endif

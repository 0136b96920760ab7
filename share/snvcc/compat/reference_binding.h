/* The host side of texture and surface references: see references.h. */
#ifndef SNVCC_REFERENCE_BINDING_H
#define SNVCC_REFERENCE_BINDING_H
#pragma GCC system_header
#include "reference_types.h"

namespace snvcc
{
/* What one reference is bound to on one device. */
struct binding {
    binding *next;
    const textureReference *reference;
    int device;
    bool is_surface, is_bound;
    cudaResourceDesc resource;
    textureReference modes; /* as they were when the object was made */
    unsigned long long handle;
    size_t offset;
};

struct link;

/* One for the whole program. It needs no constructor, so links may join it at any time. */
struct registry {
    link *links;
    binding *bindings;
    bool is_busy;

    static registry &get()
    {
        static registry one;
        return one;
    }
};

struct lock {
    lock()
    {
        while (__atomic_test_and_set(&registry::get().is_busy, __ATOMIC_ACQUIRE))
            continue;
    }
    ~lock()
    {
        __atomic_clear(&registry::get().is_busy, __ATOMIC_RELEASE);
    }
};

struct link {
    link *next;
    const char *name;
    const textureReference *reference;
    const void *twin;

    link(const char *its_name, const textureReference *its_reference, const void *its_twin)
        : next(0), name(its_name), reference(its_reference), twin(its_twin)
    {
        lock held;
        next = registry::get().links;
        registry::get().links = this;
    }
    ~link()
    {
        lock held;
        link **at = &registry::get().links;
        while (*at != this)
            at = &(*at)->next;
        *at = next;
    }
};

inline binding *binding_of(const textureReference *reference)
{
    int device = 0;
    cudaGetDevice(&device);
    binding *found = registry::get().bindings;
    while (found && (found->reference != reference || found->device != device))
        found = found->next;
    if (!found && (found = static_cast<binding *>(__builtin_calloc(1, sizeof *found)))) {
        found->reference = reference;
        found->device = device;
        found->next = registry::get().bindings;
        registry::get().bindings = found;
    }
    return found;
}

inline cudaTextureDesc sampling(const textureReference &modes, const cudaResourceDesc &resource)
{
    cudaTextureDesc sampler;
    __builtin_memset(&sampler, 0, sizeof sampler);
    sampler.readMode = modes.snvcc_read_mode;
    if (resource.resType == cudaResourceTypeLinear) /* tex1Dfetch ignored all other modes */
        return sampler;
    for (int i = 0; i < 3; i++)
        sampler.addressMode[i] = modes.addressMode[i];
    sampler.filterMode = modes.filterMode;
    sampler.normalizedCoords = modes.normalized;
    sampler.sRGB = modes.sRGB;
    sampler.maxAnisotropy = modes.maxAnisotropy;
    sampler.mipmapFilterMode = modes.mipmapFilterMode;
    sampler.mipmapLevelBias = modes.mipmapLevelBias;
    sampler.minMipmapLevelClamp = modes.minMipmapLevelClamp;
    sampler.maxMipmapLevelClamp = modes.maxMipmapLevelClamp;
    sampler.disableTrilinearOptimization = modes.disableTrilinearOptimization;
    return sampler;
}

/* A handle from before cudaDeviceReset is dead, and may be another object's by now. The twins were
 * reset with it, which is how that is known. */
inline bool is_alive(const binding &bound)
{
    unsigned long long handle = 0;
    for (const link *each = registry::get().links; each && bound.handle; each = each->next) {
        if (each->reference == bound.reference)
            return cudaMemcpyFromSymbol(&handle, each->twin, sizeof handle) == cudaSuccess &&
                   handle == bound.handle;
    }
    return false;
}

/* A kernel that was launched earlier keeps the old binding, so it must end first. */
inline cudaError_t renew(binding &bound)
{
    cudaError_t status = bound.handle ? cudaDeviceSynchronize() : cudaSuccess;
    if (status == cudaSuccess && is_alive(bound))
        status = bound.is_surface ? cudaDestroySurfaceObject(bound.handle)
                                  : cudaDestroyTextureObject(bound.handle);
    bound.handle = 0;
    bound.modes = *bound.reference;
    cudaTextureDesc sampler = sampling(bound.modes, bound.resource);
    if (status == cudaSuccess)
        status = bound.is_surface
                     ? cudaCreateSurfaceObject(&bound.handle, &bound.resource)
                     : cudaCreateTextureObject(&bound.handle, &bound.resource, &sampler, 0);
    for (const link *each = registry::get().links; each && status == cudaSuccess;
         each = each->next) {
        if (each->reference == bound.reference)
            status = cudaMemcpyToSymbol(each->twin, static_cast<const void *>(&bound.handle),
                                        sizeof bound.handle);
    }
    /* The copy may still be under way, and a kernel in another stream would not wait for it. */
    return status == cudaSuccess ? cudaStreamSynchronize(0) : status;
}

inline cudaError_t bind(const textureReference *reference, const cudaResourceDesc &resource,
                        size_t offset, bool is_surface)
{
    lock held;
    binding *bound = binding_of(reference);
    if (!bound)
        return cudaErrorMemoryAllocation;
    bound->resource = resource;
    bound->offset = offset;
    bound->is_surface = is_surface;
    bound->is_bound = true;
    return renew(*bound);
}

inline cudaResourceDesc resource_of(cudaResourceType type)
{
    cudaResourceDesc resource;
    __builtin_memset(&resource, 0, sizeof resource);
    resource.resType = type;
    return resource;
}

inline int device_attribute(cudaDeviceAttr attribute)
{
    int device = 0, value = 1;
    cudaGetDevice(&device);
    cudaDeviceGetAttribute(&value, attribute, device);
    return value;
}

inline size_t element_size(const cudaChannelFormatDesc &format)
{
    size_t size = static_cast<size_t>(format.x + format.y + format.z + format.w) / 8;
    return size ? size : 1;
}

/* The hardware wants an aligned start. The caller is told the difference, and adds it to each
 * fetch; one that does not ask for it must pass aligned memory, or the toolkit refuses it. */
inline size_t misalignment(size_t *offset, const void *memory)
{
    if (!offset)
        return 0;
    return *offset = reinterpret_cast<size_t>(memory) %
                     static_cast<size_t>(device_attribute(cudaDevAttrTextureAlignment));
}

/* Modes that were changed after binding count from the next launch. */
inline void apply_changed_modes()
{
    lock held;
    int device = -1;
    for (binding *bound = registry::get().bindings; bound; bound = bound->next) {
        if (!bound->is_bound ||
            __builtin_memcmp(&bound->modes, bound->reference, sizeof bound->modes) == 0)
            continue;
        if ((device >= 0 || cudaGetDevice(&device) == cudaSuccess) && bound->device == device)
            renew(*bound);
    }
}

/* snvcc writes `<<<before_launch() = grid, ...>>>`, as assignment binds more loosely than any grid.
 */
struct before_launch {
    __host__ __device__ dim3 operator=(dim3 grid) const
    {
#ifndef __CUDA_ARCH__
        apply_changed_modes();
#endif
        return grid;
    }
};
} // namespace snvcc

inline cudaError_t cudaBindTexture(size_t *offset, const textureReference *reference,
                                   const void *memory, const cudaChannelFormatDesc *format,
                                   size_t size = 0xFFFFFFFFU)
{
    size_t skipped = snvcc::misalignment(offset, memory), element = snvcc::element_size(*format);
    size_t most =
        element * static_cast<size_t>(snvcc::device_attribute(cudaDevAttrMaxTexture1DLinearWidth));
    cudaResourceDesc resource = snvcc::resource_of(cudaResourceTypeLinear);
    resource.res.linear.devPtr = const_cast<char *>(static_cast<const char *>(memory)) - skipped;
    resource.res.linear.desc = *format;
    resource.res.linear.sizeInBytes = size == 0xFFFFFFFFU ? most : size + skipped;
    return snvcc::bind(reference, resource, skipped, false);
}

inline cudaError_t cudaBindTexture2D(size_t *offset, const textureReference *reference,
                                     const void *memory, const cudaChannelFormatDesc *format,
                                     size_t width, size_t height, size_t pitch)
{
    size_t skipped = snvcc::misalignment(offset, memory);
    cudaResourceDesc resource = snvcc::resource_of(cudaResourceTypePitch2D);
    resource.res.pitch2D.devPtr = const_cast<char *>(static_cast<const char *>(memory)) - skipped;
    resource.res.pitch2D.desc = *format;
    resource.res.pitch2D.width = width + skipped / snvcc::element_size(*format);
    resource.res.pitch2D.height = height;
    resource.res.pitch2D.pitchInBytes = pitch;
    return snvcc::bind(reference, resource, skipped, false);
}

inline cudaError_t cudaBindTextureToArray(const textureReference *reference,
                                          cudaArray_const_t array, const cudaChannelFormatDesc *)
{
    cudaResourceDesc resource = snvcc::resource_of(cudaResourceTypeArray);
    resource.res.array.array = const_cast<cudaArray_t>(array);
    return snvcc::bind(reference, resource, 0, false);
}

inline cudaError_t cudaBindTextureToMipmappedArray(const textureReference *reference,
                                                   cudaMipmappedArray_const_t array,
                                                   const cudaChannelFormatDesc *)
{
    cudaResourceDesc resource = snvcc::resource_of(cudaResourceTypeMipmappedArray);
    resource.res.mipmap.mipmap = const_cast<cudaMipmappedArray_t>(array);
    return snvcc::bind(reference, resource, 0, false);
}

inline cudaError_t cudaBindSurfaceToArray(const surfaceReference *reference,
                                          cudaArray_const_t array, const cudaChannelFormatDesc *)
{
    cudaResourceDesc resource = snvcc::resource_of(cudaResourceTypeArray);
    resource.res.array.array = const_cast<cudaArray_t>(array);
    return snvcc::bind(reference, resource, 0, true);
}

/* A kernel may still be using the object, so it goes at the next binding. */
inline cudaError_t cudaUnbindTexture(const textureReference *reference)
{
    snvcc::lock held;
    snvcc::binding *bound = snvcc::binding_of(reference);
    if (bound)
        bound->is_bound = false;
    return cudaSuccess;
}

inline cudaError_t cudaGetTextureAlignmentOffset(size_t *offset, const textureReference *reference)
{
    snvcc::lock held;
    const snvcc::binding *bound = snvcc::binding_of(reference);
    if (!bound || !bound->is_bound)
        return cudaErrorInvalidTextureBinding;
    *offset = bound->offset;
    return cudaSuccess;
}

/* `symbol` is the reference's address or, as before CUDA 5, its name. */
inline cudaError_t cudaGetTextureReference(const textureReference **found, const void *symbol)
{
    snvcc::lock held;
    for (int by_name = 0; by_name < 2; by_name++) {
        for (const snvcc::link *each = snvcc::registry::get().links; each; each = each->next) {
            if (by_name ? __builtin_strcmp(each->name, static_cast<const char *>(symbol)) == 0
                        : each->reference == symbol) {
                *found = each->reference;
                return cudaSuccess;
            }
        }
    }
    return cudaErrorInvalidTexture;
}

inline cudaError_t cudaGetSurfaceReference(const surfaceReference **found, const void *symbol)
{
    const textureReference *reference = 0;
    cudaError_t status = cudaGetTextureReference(&reference, symbol);
    *found = static_cast<const surfaceReference *>(reference);
    return status == cudaSuccess ? status : cudaErrorInvalidSurface;
}

/* The C++ forms take the reference itself, and its own format unless another is given. */
inline cudaError_t cudaBindTexture(size_t *offset, const textureReference &reference,
                                   const void *memory, const cudaChannelFormatDesc &format,
                                   size_t size = 0xFFFFFFFFU)
{
    return cudaBindTexture(offset, &reference, memory, &format, size);
}

inline cudaError_t cudaBindTexture(size_t *offset, const textureReference &reference,
                                   const void *memory, size_t size = 0xFFFFFFFFU)
{
    return cudaBindTexture(offset, &reference, memory, &reference.channelDesc, size);
}

inline cudaError_t cudaBindTexture2D(size_t *offset, const textureReference &reference,
                                     const void *memory, const cudaChannelFormatDesc &format,
                                     size_t width, size_t height, size_t pitch)
{
    return cudaBindTexture2D(offset, &reference, memory, &format, width, height, pitch);
}

inline cudaError_t cudaBindTexture2D(size_t *offset, const textureReference &reference,
                                     const void *memory, size_t width, size_t height, size_t pitch)
{
    return cudaBindTexture2D(offset, &reference, memory, &reference.channelDesc, width, height,
                             pitch);
}

inline cudaError_t
cudaBindTextureToArray(const textureReference &reference, cudaArray_const_t array,
                       const cudaChannelFormatDesc &format = cudaChannelFormatDesc())
{
    return cudaBindTextureToArray(&reference, array, &format);
}

inline cudaError_t
cudaBindTextureToMipmappedArray(const textureReference &reference, cudaMipmappedArray_const_t array,
                                const cudaChannelFormatDesc &format = cudaChannelFormatDesc())
{
    return cudaBindTextureToMipmappedArray(&reference, array, &format);
}

inline cudaError_t
cudaBindSurfaceToArray(const surfaceReference &reference, cudaArray_const_t array,
                       const cudaChannelFormatDesc &format = cudaChannelFormatDesc())
{
    return cudaBindSurfaceToArray(&reference, array, &format);
}

inline cudaError_t cudaUnbindTexture(const textureReference &reference)
{
    return cudaUnbindTexture(&reference);
}

inline cudaError_t cudaGetTextureAlignmentOffset(size_t *offset, const textureReference &reference)
{
    return cudaGetTextureAlignmentOffset(offset, &reference);
}

#endif

/* snvcc renames each atomicAdd in a project that defines its own for doubles. Calls for doubles
 * then reach the project's, and all others come through here to the toolkit's. */
#ifndef SNVCC_OWN_ATOMIC_ADD_H
#define SNVCC_OWN_ATOMIC_ADD_H
#pragma GCC system_header
#include <cuda_runtime.h>

template <class T, class Value>
static __device__ __forceinline__ T snvcc_atomicAdd(T *address, Value value)
{
    return atomicAdd(address, value);
}

#endif

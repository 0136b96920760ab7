// A device allocator, built as a library.
#include <cstddef>

cudaError_t pool_create(size_t bytes);
__device__ void *pool_allocate(size_t bytes);

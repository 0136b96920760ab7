// What every kernel test shares: each CUDA status and each computed value is checked.
#ifndef CHECK_CUH
#define CHECK_CUH
#include <cstdio>
#include <cstdlib>

inline void check_status(cudaError_t status, const char *call, const char *file, int line)
{
    if (status == cudaSuccess)
        return;
    std::printf("%s:%d: %s: %s\n", file, line, call, cudaGetErrorString(status));
    std::exit(1);
}

inline void check_value(double got, double wanted, double tolerance, const char *what,
                        const char *file, int line)
{
    if (got - wanted <= tolerance && wanted - got <= tolerance)
        return;
    std::printf("%s:%d: %s is %g, not %g\n", file, line, what, got, wanted);
    std::exit(1);
}

#define CHECK(call) check_status(call, #call, __FILE__, __LINE__)
#define EXPECT_NEAR(got, wanted, tolerance)                                                        \
    check_value(static_cast<double>(got), static_cast<double>(wanted), tolerance, #got, __FILE__,  \
                __LINE__)
#define EXPECT(got, wanted) EXPECT_NEAR(got, wanted, 0)
// A launch with no code for the GPU fails at once, and the wait after it reports success.
#define CHECK_LAUNCH() (CHECK(cudaGetLastError()), CHECK(cudaDeviceSynchronize()))

// Zeroed memory that both sides can read.
template <class T> T *shared_array(size_t count)
{
    T *values = 0;
    CHECK(cudaHostAlloc(&values, count * sizeof(T), cudaHostAllocMapped));
    for (size_t i = 0; i < count * sizeof(T); i++)
        reinterpret_cast<char *>(values)[i] = 0;
    return values;
}

template <class T> T *on_device(const T *values, size_t count)
{
    T *copy = 0;
    CHECK(cudaMalloc(&copy, count * sizeof(T)));
    CHECK(cudaMemcpy(copy, values, count * sizeof(T), cudaMemcpyHostToDevice));
    return copy;
}

inline int passed()
{
    std::puts("passed");
    return 0;
}

#endif

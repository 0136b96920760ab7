// Device variables named by string, which compiles and then fails.
#include "../check.cuh"

#define UPLOAD(variable, from) cudaMemcpyToSymbol(#variable, from, sizeof variable)

__constant__ int table[4], scale;
__device__ char letters[4];
namespace results
{
__device__ int total;
}

__global__ void add_up()
{
    results::total = scale * (table[0] + table[3]) + letters[1];
}

static void upload(const char *name, const void *from, size_t size)
{
    CHECK(cudaMemcpyToSymbol(name, from, size, 0, cudaMemcpyHostToDevice));
}

template <class T> static void upload_itself(T &variable, const void *from)
{
    CHECK(cudaMemcpyToSymbol(variable, from, sizeof variable));
}

int main()
{
    const int values[4] = {1, 2, 3, 4}, ten = 10;
    CHECK(UPLOAD(table, values));
    upload("scale", &ten, sizeof ten);
    upload_itself(letters, "\1\2\3");
    add_up<<<1, 1>>>();
    CHECK_LAUNCH();
    int total = 0;
    size_t size = 0;
    void *by_name = 0, *by_variable = 0;
    CHECK(cudaMemcpyFromSymbol(&total, "results::total", sizeof total));
    CHECK(cudaGetSymbolSize(&size, "table"));
    CHECK(cudaGetSymbolAddress(&by_name, "scale"));
    CHECK(cudaGetSymbolAddress(&by_variable, scale));
    EXPECT(total, 52);
    EXPECT(size, sizeof values);
    EXPECT(by_name == by_variable, true);
    EXPECT(cudaGetSymbolSize(&size, "no_such_variable"), cudaErrorInvalidSymbol);
    return passed();
}

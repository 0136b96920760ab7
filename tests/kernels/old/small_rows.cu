// NVTX under its old name, the project's own atomicAdd for doubles, and calls whose form changed.
#include "../check.cuh"

#include <nvToolsExt.h>

__device__ int own_calls;

__device__ double atomicAdd(double *address, double value)
{
    unsigned long long *bits = reinterpret_cast<unsigned long long *>(address), seen = *bits,
                       assumed;
    do {
        assumed = seen;
        seen =
            atomicCAS(bits, assumed, __double_as_longlong(value + __longlong_as_double(assumed)));
    } while (seen != assumed);
    atomicAdd(&own_calls, 1);
    return __longlong_as_double(seen);
}

__global__ void add_halves(double *sum)
{
    atomicAdd(sum, 0.5);
}

static void check_graph_edges()
{
    cudaGraph_t graph;
    cudaGraphNode_t first, second, found = 0;
    cudaGraphNodeParams empty = {cudaGraphNodeTypeEmpty};
    size_t count = 1;
    CHECK(cudaGraphCreate(&graph, 0));
    CHECK(cudaGraphAddNode(&first, graph, 0, 0, &empty));
    CHECK(cudaGraphAddNode(&second, graph, &first, 1, &empty));
    CHECK(cudaGraphNodeGetDependencies(second, &found, &count));
    EXPECT(found == first, 1);
    CHECK(cudaGraphRemoveDependencies(graph, &first, &second, 1));
    CHECK(cudaGraphGetEdges(graph, 0, 0, &count));
    EXPECT(count, 0);
    CHECK(cudaGraphAddDependencies(graph, &second, &first, 1));
    count = 1;
    CHECK(cudaGraphNodeGetDependentNodes(second, &found, &count));
    EXPECT(found == first, 1);

    cudaStream_t stream;
    cudaStreamCaptureStatus status;
    const cudaGraphNode_t *last;
    CHECK(cudaStreamCreate(&stream));
    CHECK(cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal));
    CHECK(cudaStreamGetCaptureInfo(stream, &status, 0, &graph));
    CHECK(cudaGraphAddEmptyNode(&first, graph, 0, 0));
    CHECK(cudaStreamUpdateCaptureDependencies(stream, &first, 1));
    CHECK(cudaStreamGetCaptureInfo(stream, &status, 0, 0, &last, &count));
    EXPECT(count == 1 && *last == first, 1);
    CHECK(cudaStreamEndCapture(stream, &graph));
}

int main()
{
    check_graph_edges();
    double *sum = 0;
    int calls = 0;
    nvtxRangePushA("sum");
    CHECK(cudaMallocManaged(&sum, sizeof *sum));
    *sum = 0;
    CHECK(cudaMemAdvise(sum, sizeof *sum, cudaMemAdviseSetPreferredLocation, 0));
    CHECK(cudaMemPrefetchAsync(sum, sizeof *sum, 0));
    add_halves<<<4, 64>>>(sum);
    CHECK_LAUNCH();
    CHECK(cudaMemPrefetchAsync(sum, sizeof *sum, cudaCpuDeviceId, 0));
    CHECK(cudaMemcpyFromSymbol(&calls, own_calls, sizeof calls));
    nvtxRangePop();
    EXPECT(*sum, 128);
    EXPECT(calls, 256);
    return passed();
}

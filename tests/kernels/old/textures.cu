// Texture and surface references, against values worked out from their documented meaning.
#include "../check.cuh"

typedef texture<float, 2> plane_texture;

texture<float> line;
texture<int4, 1, cudaReadModeElementType> quads;
texture<unsigned char, 1, cudaReadModeNormalizedFloat> bytes;
static plane_texture plane, pitched;
texture<float, cudaTextureType3D> volume;
texture<float, cudaTextureType2DLayered> layers;
surface<void, cudaSurfaceType2D> canvas;
namespace inner
{
texture<float, 1> line(1, cudaFilterModePoint, cudaAddressModeWrap);
}

void bind_elsewhere(const float *values, size_t size);
float fetch_elsewhere(int index);

__global__ void fetch_line(float *out, int index)
{
    *out = tex1Dfetch(line, index);
}
__global__ void fetch_formats(float *out)
{
    out[0] = static_cast<float>(tex1Dfetch(quads, 1).z);
    out[1] = tex1Dfetch(bytes, 2);
}
__global__ void sample_inner(float *out, float x)
{
    *out = tex1D(inner::line, x);
}
__device__ float sample(plane_texture from, float x, float y)
{
    return tex2D(from, x, y);
}
__global__ void sample_plane(float *out, float x, float y)
{
    *out = sample(plane, x, y);
}
__global__ void sample_pitched(float *out, float x, float y)
{
    *out = tex2D(pitched, x, y);
}
__global__ void sample_solids(float *out)
{
    out[0] = tex3D(volume, 1.5f, 2.5f, 3.5f);
    out[1] = tex2DLayered(layers, 3.5f, 0.5f, 2);
}
__global__ void paint()
{
    float old;
    surf2Dread(&old, canvas, threadIdx.x * sizeof(float), threadIdx.y);
    surf2Dwrite(old + 100, canvas, threadIdx.x * sizeof(float), threadIdx.y);
}

static float *out, ramp[1024];
#define RESULT(...) (__VA_ARGS__, CHECK_LAUNCH(), out[0])

static cudaArray_t ramp_array(size_t width, size_t height, size_t depth, unsigned flags)
{
    cudaChannelFormatDesc format = cudaCreateChannelDesc<float>();
    cudaArray_t array;
    CHECK(cudaMalloc3DArray(&array, &format, make_cudaExtent(width, height, depth), flags));
    cudaMemcpy3DParms copy = {};
    copy.srcPtr = make_cudaPitchedPtr(ramp, width * sizeof(float), width, height ? height : 1);
    copy.dstArray = array;
    copy.extent = make_cudaExtent(width, height ? height : 1, depth ? depth : 1);
    copy.kind = cudaMemcpyHostToDevice;
    CHECK(cudaMemcpy3D(&copy));
    return array;
}

static void linear_memory()
{
    float *values = on_device(ramp, 1024);
    CHECK(cudaBindTexture(0, line, values, 10 * sizeof(float)));
    EXPECT(RESULT(fetch_line<<<1, 1>>>(out, 7)), 7);
    EXPECT(RESULT(fetch_line<<<1, 1>>>(out, 10)), 0); // past the end
    CHECK(cudaBindTexture(0, line, values));          // with no size
    EXPECT(RESULT(fetch_line<<<1, 1>>>(out, 1000)), 1000);

    size_t offset = 0, asked = 0;
    CHECK(cudaBindTexture(&offset, line, values + 3, 10 * sizeof(float)));
    CHECK(cudaGetTextureAlignmentOffset(&asked, line));
    EXPECT(offset, 3 * sizeof(float));
    EXPECT(asked, offset);
    EXPECT(RESULT(fetch_line<<<1, 1>>>(out, 9 + 3)), 12);
    EXPECT(cudaBindTexture(0, line, values + 3, 40), cudaErrorInvalidValue);
    cudaGetLastError();

    // Each launch keeps the binding that it had, although nothing waits between them.
    for (int i = 0; i < 4; i++) {
        CHECK(cudaBindTexture(0, line, values + 128 * i, 512));
        fetch_line<<<1, 1>>>(out + i, 1);
        CHECK(cudaUnbindTexture(line));
    }
    CHECK_LAUNCH();
    for (int i = 0; i < 4; i++)
        EXPECT(out[i], 128 * i + 1);

    bind_elsewhere(values + 256, 512);
    EXPECT(RESULT(fetch_line<<<1, 1>>>(out, 2)), 258);
    const textureReference *by_name = 0;
    CHECK(cudaGetTextureReference(&by_name, &line));
    CHECK(cudaBindTexture(0, by_name, values + 512, &line.channelDesc, 512));
    EXPECT(fetch_elsewhere(5), 517);
}

static void formats()
{
    const int integers[8] = {0, 1, 2, 3, 4, 5, 6, 7};
    const unsigned char levels[4] = {0, 0, 51, 255};
    CHECK(cudaBindTexture(0, quads, on_device(integers, 8), sizeof integers));
    CHECK(cudaBindTexture(0, bytes, on_device(levels, 4), sizeof levels));
    EXPECT(RESULT(fetch_formats<<<1, 1>>>(out)), 6);
    EXPECT_NEAR(out[1], 0.2, 1e-6);
}

static void modes()
{
    CHECK(cudaBindTextureToArray(inner::line, ramp_array(4, 0, 0, 0)));
    EXPECT(RESULT(sample_inner<<<1, 1>>>(out, 1.3f)), 1); // wraps to 0.3 of 4

    plane.normalized = false;
    plane.addressMode[0] = cudaAddressModeClamp;
    cudaArray_t array = ramp_array(4, 4, 0, cudaArraySurfaceLoadStore);
    CHECK(cudaBindTextureToArray(plane, array));
    EXPECT(RESULT(sample_plane<<<1, 1>>>(out, 2.9f, 1.1f)), 6);
    EXPECT(RESULT(sample_plane<<<1, 1>>>(out, 9.0f, 1.0f)), 7); // clamps
    plane.filterMode = cudaFilterModeLinear;                    // counts without binding again
    EXPECT(RESULT(sample_plane<<<1, 1>>>(out, 2.0f, 1.0f)), (1 + 2 + 5 + 6) / 4.0);
    plane.filterMode = cudaFilterModePoint;
    plane.addressMode[0] = cudaAddressModeBorder;
    EXPECT(RESULT(sample_plane<<<1, 1>>>(out, 9.0f, 1.0f)), 0);
    plane.normalized = true;
    plane.addressMode[0] = cudaAddressModeMirror;
    CHECK(cudaBindTextureToArray(plane, array, plane.channelDesc));
    EXPECT(RESULT(sample_plane<<<1, 1>>>(out, 1.3f, 0.3f)), 4 + 2);

    CHECK(cudaBindSurfaceToArray(canvas, array));
    paint<<<1, dim3(4, 4)>>>();
    EXPECT(RESULT(sample_plane<<<1, 1>>>(out, 0.3f, 0.3f)), 105);

    CHECK(cudaBindTexture2D(0, pitched, on_device(ramp, 1024), 100, 8, 128 * sizeof(float)));
    EXPECT(RESULT(sample_pitched<<<1, 1>>>(out, 5.0f, 3.0f)), 3 * 128 + 5);
    CHECK(cudaBindTextureToArray(volume, ramp_array(4, 4, 4, 0)));
    CHECK(cudaBindTextureToArray(layers, ramp_array(4, 4, 3, cudaArrayLayered)));
    EXPECT(RESULT(sample_solids<<<1, 1>>>(out)), 3 * 16 + 2 * 4 + 1);
    EXPECT(out[1], 2 * 16 + 3);
}

int main()
{
    for (int i = 0; i < 1024; i++)
        ramp[i] = static_cast<float>(i);
    for (int round = 0; round < 2; round++) { // the second follows a reset
        out = shared_array<float>(4);
        linear_memory();
        formats();
        modes();
        CHECK(cudaDeviceReset());
    }
    return passed();
}

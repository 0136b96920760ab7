# Help for sources that use what the toolkit has removed. A name counts only where the toolkit's
# headers lack it and the project does not define it. An example with no `expect` is compiled.

- name: renamed-calls
  why: The toolkit dropped the old names of these calls; each forwards to its new name.
  action: builtin
  header: renamed_calls.h
  roles:
    old-name:
      [cudaThreadSynchronize, cudaThreadExit, cudaThreadSetLimit, cudaThreadGetLimit,
       cudaThreadSetCacheConfig, cudaThreadGetCacheConfig, cudaSetDoubleForDevice,
       cudaSetDoubleForHost]
  examples:
    - given: -c a.cu
      source: int main() { return cudaThreadSynchronize(); }

- name: changed-calls
  why: CUDA 13 changed the parameters of these calls; the old forms are added as overloads.
  action: builtin
  header: changed_calls.h
  roles:
    old-call:
      [cudaMemAdvise, cudaMemPrefetchAsync, cudaMemLocation, "cuMemAdvise*", "cuMemPrefetchAsync*",
       "CUmemLocation*", "cuCtxCreate*", "CUctxCreateParams*", "cudaGraphEdgeData*",
       cudaGraphAddDependencies, cudaGraphRemoveDependencies, cudaGraphGetEdges, cudaGraphAddNode,
       "cudaGraphNodeGetDependen*", "cudaStreamGetCaptureInfo*", "cudaStreamUpdateCaptureDep*"]
  examples:
    - given: -c a.cu
      source: void f(void *p) { cudaMemPrefetchAsync(p, 4, 0); }
    - given: -c a.cu
      source: void f(cudaGraph_t g, size_t *n) { cudaGraphGetEdges(g, 0, 0, n); }

- name: device-fields
  why: CUDA 13 dropped these fields of cudaDeviceProp; the device is asked for each instead.
  action: builtin
  header: device_fields.h
  to: cudaDeviceProp
  roles:
    old-field:
      [clockRate, memoryClockRate, computeMode, deviceOverlap, kernelExecTimeoutEnabled,
       maxTexture1DLinear, singleToDoublePrecisionPerfRatio, cooperativeMultiDeviceLaunch]
  examples:
    - given: -c a.cu
      source: int f(const cudaDeviceProp *p) { return p->clockRate; }

- name: texture-references
  why: CUDA 12 dropped texture and surface references; they are rebuilt on texture objects.
  action: builtin
  header: references.h
  roles:
    old-reference: [texture, surface]
  examples:
    - given: -c a.cu
      source: "texture<float> t;\n__global__ void k(float *p) { *p = tex1Dfetch(t, 0); }"

- name: symbols-by-string
  why: Since CUDA 5 a string names no device variable, and the call fails when it runs.
  action: builtin
  header: symbols.h
  roles:
    symbol-first: [cudaMemcpyToSymbol, cudaMemcpyToSymbolAsync]
    symbol-second:
      [cudaMemcpyFromSymbol, cudaMemcpyFromSymbolAsync, cudaGetSymbolAddress, cudaGetSymbolSize]
  examples:
    - given: -c a.cu
      source: "__constant__ int n;\nvoid f(int v) { cudaMemcpyToSymbol(\"n\", &v, sizeof v); }"

- name: own-overloads
  why: The toolkit now has atomicAdd and shuffles for doubles, so the project's own are renamed.
  action: builtin
  header: own_atomic_add.h
  roles:
    own-overload: [atomicAdd]
  examples:
    - given: -c a.cu
      source: __device__ double atomicAdd(double *p, double v) { return *p += v; }

- name: sdk-headers
  why: These headers came with the old SDK samples, and the project has no copy of its own.
  action: builtin
  roles:
    old-header:
      [cutil.h, cutil_inline.h, helper_cuda.h, helper_timer.h, helper_string.h, helper_functions.h]
    old-library: ["-lcutil*", "-lshrutil*"]
  examples:
    - given: -c a.cu
      source: "#include <helper_cuda.h>\nint main() { checkCudaErrors(cudaFree(0)); }"

- name: nvtx
  why: NVTX is now headers only, in the folder nvtx3.
  action: builtin
  roles:
    old-header: [nvToolsExt.h, nvToolsExtCuda.h, nvToolsExtCudaRt.h]
    old-library: [-lnvToolsExt]
  examples:
    - given: a.cu -lnvToolsExt
      source: "#include <nvToolsExt.h>\nint main() { nvtxRangePushA(\"x\"); }"

- name: standard-for-thrust
  why: This toolkit's Thrust and CUB need a later standard.
  action: builtin
  roles:
    message: ["error*requires at least C++17", "error*requires at least C++14"]
  examples:
    - given: -std=c++11 -c a.cu
      source: "#include <thrust/pair.h>"

- name: ambiguous-cuda
  why: With `using namespace thrust`, the names cuda and cub in nvcc's own code are ambiguous.
  action: builtin
  to: cuda cub
  roles:
    message:
      ["stub.c*error*reference to*cu*is ambiguous",
       "/cccl/*error: global qualification of class name"]
  examples:
    - given: -c a.cu
      source: "namespace cuda { struct T {}; } namespace n { namespace cuda {} } using namespace
        n;\n
        template <class T> __global__ void k(T) {}\nvoid f() { k<<<1, 1>>>(::cuda::T()); }"

- name: c++-runtime
  why: Under --exec, a link by gcc gets the C++ runtime, which nvcc's objects now need.
  action: builtin
  to: -lstdc++
  roles:
    message: ["undefined*__cxa_guard_", "undefined*__gxx_personality_v0"]
  examples:
    - given: a.o -o app
      expect: a.o -o app

- name: lock-step
  why: Warp calls without a mask assume that a warp runs in lock step, so it is built to.
  action: builtin
  roles:
    warp-call: [__shfl, __shfl_up, __shfl_down, __shfl_xor, __ballot, __any, __all]
    warp-aware: [__shfl_sync, __shfl_up_sync, __shfl_down_sync, __shfl_xor_sync, __ballot_sync]
    message:
      ["error*identifier \"__shfl\" is undefined", "error*identifier \"__shfl_up\" is undefined",
       "error*identifier \"__shfl_down\" is undefined",
       "error*identifier \"__shfl_xor\" is undefined", "error*identifier \"__ballot\" is undefined",
       "error*without '.sync' is not supported"]
    # Toolkit and GPU pairs on which the lock-step tests of the kernel suite have passed.
    proven-on: [12.0/sm_90, 12.9/sm_90, 13.0/sm_90, 13.2/sm_90]
  examples:
    - given: -arch=sm_35 -c a.cu
      env: SNVCC_GPUS=9.0
      source: __global__ void k(int *p) { *p = __shfl_down(*p, 1); }

- name: volatile-warp
  why: Before Volta, volatile shared memory was used to reduce within a warp in lock step.
  action: builtin
  examples:
    - given: -arch=sm_35 -c a.cu
      env: SNVCC_GPUS=9.0
      source: __global__ void k(int *p) { __shared__ volatile int s[32]; *p = s[1]; }

- name: removed-cusparse
  why: The old cuSPARSE calls have no one-for-one replacement.
  action: builtin
  warn: cuSPARSE replaced its csrmv, csrmm, csrsv, csrgemm and HYB calls with the generic
    cusparseSpMV, cusparseSpMM, cusparseSpSV and cusparseSpGEMM.
  roles:
    message:
      ["error*cusparse[SDCZX]csr[msg][vme]", "error*cusparse*[Hh]yb", "error*cusparse[SDCZ]csr2csc",
       "error*cusparseSolveAnalysisInfo"]
  examples:
    - given: -c a.cu
      source: void f() { cusparseScsrmv(0); }
      error: cusparseSpMV

- name: device-synchronize
  why: A kernel can no longer wait for the kernels that it launched.
  action: builtin
  warn: cudaDeviceSynchronize in device code ended with CUDA 12; launch the work that follows it
    into cudaStreamTailLaunch.
  roles:
    message:
      ["error*cudaDeviceSynchronize*from a __[dg]", "error*cudaDeviceSynchronize*in device code"]
  examples:
    - given: -dc a.cu
      source: __global__ void k() { cudaDeviceSynchronize(); }
      error: cudaStreamTailLaunch

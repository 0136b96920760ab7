"""Builds a PyTorch extension with a dead target and gcc's flags, and checks what it computes."""

import torch
from torch.utils.cpp_extension import load_inline

KERNEL = """
__global__ void triple(float *values) { values[threadIdx.x] *= 3; }
void run(long address, int count) { triple<<<1, count>>>(reinterpret_cast<float *>(address)); }
"""

extension = load_inline(
    "example",
    "#include <pybind11/pybind11.h>\nvoid run(long, int);\n"
    'PYBIND11_MODULE(example, m) { m.def("run", run); }',
    KERNEL,
    extra_cuda_cflags=["-arch=sm_35", "-mavx", "-Wall"],
    no_implicit_headers=True,
)
values = torch.arange(8.0, device="cuda")
extension.run(values.data_ptr(), 8)
print("passed" if values.tolist() == [3.0 * i for i in range(8)] else "wrong values")

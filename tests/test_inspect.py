"""--inspect: its verdicts against the GPU, and its image lists against cuobjdump."""

import json
import random
import re
import shutil
from collections import Counter
from pathlib import Path

import pytest
from support import TESTS, TOOLKITS, local_gpus, need_gpu, toolkit_folders

USER, STATE, ALLOCATE = (
    f"{TESTS}/kernels/pool_{name}.cu" for name in ("user", "state", "allocate")
)
SOLVER = f"{TESTS}/kernels/solver.cu"
SECOND = """__global__ void second() {}
static struct Check { Check() { second<<<1, 1>>>(); if (cudaGetLastError()) exit(1); } } check;
"""


def sass(*sms):
    return " ".join(f"-gencode=arch=compute_{sm},code=sm_{sm}" for sm in sms)


def whole(targets):
    return f"nvcc {targets} {SOLVER} -o app"


def mixed(first, second):
    return (
        f"nvcc {first} -c {SOLVER} && nvcc {second} -c second.cu && "
        "nvcc -arch=sm_90 solver.o second.o -o app"
    )


def separate(compile_targets, link_targets):
    return (
        f"nvcc {compile_targets} -dc {USER} {STATE} {ALLOCATE} && "
        f"nvcc {link_targets} pool_*.o -o app"
    )


# How each is built, and what an H100 makes of it.
BINARIES = {
    "native": (whole("-arch=sm_90"), "native"),
    "sass-only": (whole(sass(90)), "native"),
    "default": (whole(""), "jit"),
    "older-sass": (whole(sass(80, 89)), "cannot-run"),
    "older-with-ptx": (whole("-arch=sm_86"), "jit"),
    "ptx-only": (whole("-arch=compute_90"), "jit"),
    "newer": (whole("-arch=sm_100"), "cannot-run"),
    "sass-from-older-ptx": (whole("-gencode=arch=compute_80,code=sm_90"), "native"),
    "specific": (whole(sass("90a")), "native"),
    "specific-ptx": (whole("-gencode=arch=compute_90a,code=compute_90a"), "jit"),
    "other-specific": (whole(sass("100a")), "cannot-run"),
    "other-family": (
        whole(f"-gencode=arch=compute_100f,code=compute_100f {sass(80)}"),
        "cannot-run",
    ),
    "debug": (whole("-G -arch=sm_90"), "native"),
    "stripped": (whole(sass(80)) + " && strip app", "cannot-run"),
    "mixed-good": (mixed(sass(90), sass("90a")), "native"),
    "mixed-jit": (mixed(sass(90), "-arch=sm_80"), "jit"),
    "stub-hides-missing": (mixed(sass(90), sass(80)), "cannot-run"),
    "stub-for-another-gpu": (
        f"nvcc {sass(90)} -c {SOLVER} && nvcc {sass(80)} solver.o -o app",
        "native",
    ),
    "rdc": (separate("-arch=sm_90", "-arch=sm_90"), "native"),
    "rdc-other": (separate(sass(80), sass(80)), "cannot-run"),
    "rdc-jit": (separate("-arch=sm_80", "-arch=sm_80"), "jit"),
    "rdc-ptx-only": (separate("-arch=compute_80", "-arch=compute_80"), "jit"),
    "rdc-linked-from-ptx": (separate("-arch=sm_80", "-arch=sm_90"), "native"),
    "rdc-kernels-lost": (separate(sass(80), "-arch=sm_90"), "cannot-run"),
    "rdc-not-linked-for-it": (separate(sass(80, 90), sass(80)), "native"),
}


def inspect(box, *paths, **options):
    done = box.snvcc("--inspect=json", *map(str, paths), ok=None, **options)
    return done.returncode, json.loads(done.stdout)["files"]


@pytest.mark.parametrize("name", BINARIES)
def test_verdict(box, name):
    script, wanted = BINARIES[name]
    box.write({"second.cu": f"#include <cstdlib>\n{SECOND}"}).sh(script)
    status, (report,) = inspect(box, "app")
    assert (report["gpus"][0]["verdict"], status) == (wanted, int(wanted == "cannot-run"))

    need_gpu()
    if local_gpus() != ["9.0"]:
        pytest.skip("the verdicts are those for an H100")
    runs = box.run("./app", ok=None).returncode == 0
    runs_without_jit = (
        box.run(
            "./app", ok=None, CUDA_DISABLE_JIT=1, CUDA_DISABLE_PTX_JIT=1, CUDA_CACHE_DISABLE=1
        ).returncode
        == 0
    )
    assert wanted == ("native" if runs_without_jit else "jit" if runs else "cannot-run")


def libraries():
    found = list(toolkit_folders().libraries.glob("lib[cn]*"))
    try:
        import torch

        found += Path(torch.__file__).parent.glob("lib/libtorch_cuda*.so")
    except ImportError:
        pass
    wanted = re.compile(r"lib(cudadevrt|cublas|curand|cufft|cusparse|nccl|torch_cuda\w*)\.(a|so)")
    return sorted({path.resolve() for path in found if wanted.match(path.name)})


@pytest.mark.parametrize("library", libraries(), ids=lambda path: path.name)
def test_images_are_those_that_cuobjdump_lists(box, library):
    cuobjdump = shutil.which("cuobjdump") or shutil.which(TOOLKITS / "13.2/bin/cuobjdump")
    if not cuobjdump:
        pytest.skip("cuobjdump is not installed")
    listing = box.run(cuobjdump, "-lelf", "-lptx", "-all", str(library)).stdout
    theirs = Counter(
        (kind, sm) for sm, kind in re.findall(r"sm_(\d+)[af]?\.(cubin|ptx)$", listing, re.M)
    )
    (report,) = inspect(box, library)[1]
    names = [name for container in report["containers"] for name in container["images"]]
    kinds = {"sm": "cubin", "compute": "ptx"}
    parts = [re.match(r"([a-z]+)_(\d+)", name).groups() for name in names]
    assert Counter((kinds[kind], sm) for kind, sm in parts if kind in kinds) == theirs != {}


def test_each_kind_of_file_and_the_cure(box):
    box.sh(
        f"""nvcc {sass(80)} -Xcompiler -fPIC -c {SOLVER} && ar rc lib.a solver.o
        nvcc -shared solver.o -o lib.so && nvcc {sass(80)} -fatbin {SOLVER}"""
    )
    for name in "solver.o", "lib.a", "lib.so", "solver.fatbin":
        text = " ".join(box.snvcc("--inspect", name, SNVCC_GPUS="8.6,9.0", ok=False).stdout.split())
        assert (
            "GPU 8.6 runs it natively" in text
            and "GPU 9.0 cannot run it: it holds only sm_80" in text
        )
        assert "-gencode arch=compute_90,code=sm_90" in text
    assert "no GPU code" in box.snvcc("--inspect", "/bin/sh").stdout


def test_family_code_and_ptx_too_new_for_the_driver(box, fake_gpus):
    box.sh(f"nvcc {sass('100f')} -fatbin {SOLVER} -o f.fatbin && nvcc -arch=sm_80 -fatbin {SOLVER}")
    verdicts = inspect(box, "f.fatbin", FAKE_GPUS="103 120")[1][0]["gpus"]
    assert [each["verdict"] for each in verdicts] == ["native", "cannot-run"]
    (verdict,) = inspect(box, "solver.fatbin", FAKE_GPUS="90", FAKE_CUDA="12040")[1][0]["gpus"]
    assert verdict["verdict"] == "cannot-run" and "too new for the driver" in verdict["why"]


def test_archive_cut_anywhere_up_to_its_object(box):
    """In the index, in a member that is no object, and between members."""
    box.sh(f"nvcc -c {SOLVER} && echo some text > notes && ar rc lib.a notes solver.o")
    data = (box / "lib.a").read_bytes()
    cut = {f"{size}.a": data[:size] for size in range(9, data.index(b"\x7fELF") + 8)}
    reports = inspect(box.write(cut), *cut)[1]
    assert [report["file"] for report in reports if "error" in report] == list(cut)


def test_cut_and_damaged_files(box):
    box.sh(f"nvcc -c {SOLVER} && nvcc -fatbin {SOLVER} && ar rc lib.a solver.o")
    chooser, cut, damaged = random.Random(1), {"empty": b"", "text": b"hello"}, {}
    for name in "solver.o", "solver.fatbin", "lib.a":
        data = (box / name).read_bytes()
        for i in range(10):
            cut[f"{i}-{name}"] = data[: chooser.randrange(9, len(data) - 2)]
            at = chooser.randrange(len(data))
            damaged[f"bad-{i}-{name}"] = data[:at] + b"\xff" * 8 + data[at + 8 :]
    status, reports = inspect(box.write(cut).write(damaged), *cut, "missing", ".")
    assert status == 2 and [report["file"] for report in reports if "error" not in report] == []
    assert inspect(box, *damaged)[0] in (0, 1, 2)

"""Each recipe in docs/build-systems.md, run as written with the real tool."""

import os
import re
import shutil
import sys
import time
from pathlib import Path

import pytest
from support import (
    NVCC,
    ROOT,
    SNVCC,
    TESTS,
    images,
    local_gpus,
    need_gpu,
    need_tools,
    other_toolkit,
    toolkit_folders,
)

RECIPES = dict(
    re.findall(
        r"^### ([^\n]*)\n(?:(?!^#).)*?^```sh\n(.*?)^```",
        (ROOT / "docs/build-systems.md").read_text(),
        re.M | re.S,
    )
)
CUDA = toolkit_folders()
# What this project needs beyond each recipe: a change to the command, and the tools.
PROJECTS = {
    "Any build": ({}, "make"),
    "make, if it reads CUDA_NVCC": ({"make": "make 'NVCC=$(CUDA_NVCC)'"}, "make"),
    "make, if it does not": ({}, "make"),
    "CMake": ({}, "cmake"),
    "CMake, with Ninja": ({"-B": "-G Ninja -B"}, "cmake ninja"),
    "CMake, with separable compilation": ({"-B": "-DSEPARABLE=1 -G Ninja -B"}, "cmake ninja"),
    "CMake, with faults in its own flags": (
        {"-B": "-DCMAKE_CUDA_ARCHITECTURES=35 '-DCMAKE_CUDA_FLAGS=-Wall -rdynamic' -B"},
        "cmake",
    ),
    "CMake as a launcher": ({}, "cmake"),
    "CMake and FindCUDA": ({"-B": "-DLEGACY=1 -B"}, "cmake"),
    "Meson": ({"setup": f"setup -Dtoolkit_headers={CUDA.headers}"}, "meson ninja"),
    "Autotools": (
        {"make": f"make CUDA_HEADERS={CUDA.headers} CUDA_LIBRARIES={CUDA.libraries}"},
        "libtoolize autoreconf",
    ),
}


@pytest.fixture(autouse=True)
def project(box):
    shutil.copytree(TESTS / "project", box.path, dirs_exist_ok=True)
    box.use_local_gpu()
    box.env["CC"] = "cc"  # or Meson starts an sccache server, which would outlive the test
    box.env["PATH"] = f"{Path(SNVCC).parent}:{box.env['PATH']}"


def recipe(name):
    return RECIPES[name.split(", with ")[0]].replace("/usr/local/share", str(ROOT / "share"))


def built_files(box):
    made = [
        path for path in box.path.rglob("*") if path.suffix in (".o", ".so") or path.name == "app"
    ]
    return {
        path: path.stat().st_mtime_ns
        for path in made
        if "Id" not in str(path.relative_to(box.path))
    }


def check_program(box, program):
    sm = (local_gpus() or ["9.0"])[-1].replace(".", "")
    assert any(f"sm_{sm}" in images(path) for path in built_files(box) if path.suffix != ".o")
    assert not os.listdir(box.tmp)
    need_gpu()
    assert box.run(str(program)).stdout == "passed\n"


@pytest.mark.parametrize("name", PROJECTS)
def test_recipe(box, name):
    changes, tools = PROJECTS[name]
    need_tools(*tools.split())
    script = recipe(name)
    for old, new in changes.items():
        script = re.sub(rf"(?<![\w./-]){old}\b", new, script, count=1)
    if name == "Autotools":
        (box / "Makefile").unlink()
        box.run("autoreconf", "-i")
    box.sh(script)

    again = script.splitlines()[-1]
    if "FindCUDA" in name:  # it reads its dependency files only in the next build
        box.sh(again)
    before = built_files(box)
    box.sh(again)
    assert built_files(box) == before
    time.sleep(0.02)
    (box / "factor.h").write_text("#define FACTOR 8\n")
    box.sh(again)
    changed = [path.name for path, at in built_files(box).items() if before.get(path) != at]
    asks_for_headers = (
        name != "Meson" or "snvcc $ARGS -MD" in (box / "build/build.ninja").read_text()
    )
    assert any("main" in file for file in changed) == asks_for_headers
    assert not any("offset" in file for file in changed)
    check_program(box, box / ("build/app" if (box / "build").exists() else "app"))


@pytest.mark.parametrize("kind", ["script", "conda"])
def test_findcuda_gets_the_toolkit_that_snvcc_runs(box, kind):
    need_tools("cmake")
    box.write({"wrapper/bin/nvcc": f'#!/bin/sh\nexec "{NVCC}" "$@"\n'})
    nvcc = box / "wrapper/bin/nvcc" if kind == "script" else other_toolkit("12.0")
    box.sh(recipe("CMake and FindCUDA").replace("-B", "-DLEGACY=1 -B"), SNVCC_NVCC=nvcc)
    cache = (box / "build/CMakeCache.txt").read_text()
    headers = re.search("CUDA_TOOLKIT_INCLUDE:PATH=(.*)", cache)[1]
    assert Path(headers).resolve() == toolkit_folders(nvcc).headers


def test_pytorch_extension(box):
    need_gpu()
    pytest.importorskip("torch")
    script = recipe("PyTorch extensions").replace(
        "pip install --no-build-isolation .", f"{sys.executable} extension.py"
    )
    assert box.sh(script).stdout.endswith("passed\n")


@pytest.mark.parametrize(
    "nvcc",
    [
        "nvcc",
        "$(shell which nvcc)",
        NVCC,
        "$(CUDA_DIR)/bin/nvcc",
        "env -i PATH=$$PATH TMPDIR=$$TMPDIR SNVCC_GPUS=$$SNVCC_GPUS nvcc",
    ],
    ids=["bare", "which", "full-path", "missing-toolkit", "cleared-environment"],
)
def test_each_way_of_naming_nvcc(box, nvcc):
    box.run("make", f"NVCC={nvcc}", ok=False)
    done = box.snvcc("--exec", "make", "-s", f"NVCC={nvcc}")
    assert done.stderr.startswith("snvcc: repairs in 3 calls of nvcc\n")
    assert done.stderr.count("[dead-target]") == 1 and "2 x  replaced -arch=sm_20" in done.stderr
    check_program(box, "./app")

import shutil

import pytest
from support import NVCC, TESTS, Box, local_gpus


def pytest_sessionstart():
    if not NVCC:
        pytest.exit("these tests need nvcc on PATH: run them with `make test`", 1)


@pytest.fixture(scope="session")
def shared_cache(tmp_path_factory):
    return tmp_path_factory.mktemp("cache")


@pytest.fixture
def box(tmp_path, shared_cache):
    return Box(tmp_path, shared_cache)


def pytest_unconfigure(config):
    reporter = config.pluginmanager.get_plugin("terminalreporter")
    if reporter and not hasattr(config, "workerinput"):
        passed, failed, errors, skipped = (
            len(reporter.stats.get(kind, [])) for kind in ("passed", "failed", "error", "skipped")
        )
        print(f"{passed} passed, {failed + errors} failed, {skipped} skipped")


@pytest.fixture
def fake_gpus(box):
    """Makes snvcc detect the GPUs in the variable FAKE_GPUS."""
    if local_gpus():
        pytest.skip("this machine has a real driver")
    library = box.home / "libnvidia-ml.so.1"
    box.run("cc", "-shared", "-fPIC", "-pthread", str(TESTS / "fakes/nvml.c"), "-o", str(library))
    box.env.update(LD_LIBRARY_PATH=str(box.home), SNVCC_GPUS="auto")


@pytest.fixture
def too_new_gcc(box):
    """Puts a gcc that claims to be version 99 first on PATH, in a folder that it returns."""
    script = '#!/bin/sh\nexec /usr/bin/g++ -U__GNUC__ -D__GNUC__=99 "$@"\n'
    box.write({"bin/gcc": script, "bin/g++": script})
    for tool in "sh", "as", "ld":
        (box / "bin" / tool).symlink_to(shutil.which(tool))
    box.env.update(PATH=str(box / "bin"), SNVCC_NVCC=NVCC)
    return box / "bin"

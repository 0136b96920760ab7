"""What the tests share: a clean folder and environment to run the real tools in."""

import functools
import json
import os
import re
import shutil
import struct
import subprocess
import time
from collections import namedtuple
from pathlib import Path

import pytest

TESTS = Path(__file__).resolve().parent
ROOT = TESTS.parent
SNVCC = str(Path(os.environ.get("SNVCC", ROOT / "build/snvcc")).resolve())
NVCC = shutil.which("nvcc")
TOOLKITS = Path(os.environ.get("TOOLKITS", Path.home() / ".cache/snvcc-toolkits"))

TIMEOUT = int(os.environ.get("TEST_TIMEOUT", 300))

KERNEL = "__global__ void k(int *p) { *p = 1; }\n"
PROGRAM = f'#include <cstdio>\n{KERNEL}int main() {{ puts("7"); }}\n'

Folders = namedtuple("Folders", "root headers libraries")


def output_of(*command):
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout


@functools.cache
def toolkit_version():
    found = re.search(r"release (\d+)\.(\d+)", output_of(NVCC, "--version"))
    return int(found[1]), int(found[2])


@functools.cache
def toolkit_folders(nvcc=NVCC):
    """Asked of nvcc, whose path does not say: it may be a script, and conda has its own layout."""
    steps = subprocess.run([nvcc, "--dryrun", "-E", "a.cu"], capture_output=True, text=True).stderr
    patterns = "_HERE_=(.*)/bin$", 'INCLUDES="-I([^"]*)"', 'LIBRARIES=.*"-L([^"]*)"'
    found = (re.search(rf"^#\$ {pattern}", steps, re.M)[1] for pattern in patterns)
    return Folders(*(Path(path).resolve() for path in found))


@functools.cache
def local_gpus():
    """From nvidia-smi, so that snvcc's own detection has something to be checked against."""
    if not shutil.which("nvidia-smi"):
        return []
    query = ["nvidia-smi", "--query-gpu=compute_cap", "--format=csv,noheader"]
    done = subprocess.run(query, capture_output=True, text=True)
    return sorted(set(done.stdout.split())) if done.returncode == 0 else []


def need_gpu():
    if not local_gpus():
        pytest.skip("built and checked, but not run: there is no GPU")


def need_tools(*names):
    for name in names:
        if not shutil.which(name):
            pytest.skip(f"{name} is not installed")


def other_toolkit(version):
    """The nvcc that the set-up script installed."""
    nvcc = TOOLKITS / version / "bin/nvcc"
    if not nvcc.exists():
        pytest.skip(f"CUDA {version} is not installed: see share/setup.sh")
    return str(nvcc)


def wait_for(path):
    deadline = time.monotonic() + 120
    while not path.exists():
        assert time.monotonic() < deadline, f"{path} never appeared"
        time.sleep(0.01)


def images(path):
    """The GPU images in a file, read without snvcc."""
    kinds, suffixes = {1: "compute", 2: "sm", 8: "lto"}, {0: "", 0x100000: "a", 0x200000: "f"}
    data, found = Path(path).read_bytes(), set()
    for container in re.finditer(re.escape(struct.pack("<IHH", 0xBA55ED50, 1, 16)), data):
        at = container.end() + 8
        end = at + struct.unpack_from("<Q", data, container.end())[0]
        while at < end:
            kind, header, payload, arch, flags = struct.unpack_from("<H2xIQ12xI8xQ", data, at)
            found.add(f"{kinds[kind]}_{arch}{suffixes[flags & 0x300000]}")
            at += header + payload
    return found


class Box:
    """A working folder with its own home and TMPDIR. The GPU is 9.0 unless a test changes it."""

    def __init__(self, root, cache):
        self.path, self.tmp, self.home = root / "work", root / "tmp", root / "home"
        for folder in self.path, self.tmp, self.home:
            folder.mkdir()
        unwanted = ("SNVCC", "NVCC_", "MAKE", "MFLAGS", "XDG_", "CCACHE", "SCCACHE", "CUDAHOSTCXX")
        self.env = {k: v for k, v in os.environ.items() if not k.startswith(unwanted)}
        self.env.update(
            HOME=str(self.home),
            TMPDIR=str(self.tmp),
            XDG_CACHE_HOME=str(cache),
            SNVCC_GPUS="9.0",
            LC_ALL="C.UTF-8",
        )

    def __truediv__(self, name):
        return self.path / name

    def write(self, files):
        for name, text in files.items():
            path = self / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(text if isinstance(text, bytes) else text.encode())
            if text[:2] == "#!":
                path.chmod(0o755)
        return self

    def environment(self, changes):
        return {k: str(v) for k, v in {**self.env, **changes}.items() if v is not None}

    def use_local_gpu(self):
        """Leaves the GPU to snvcc's detection, if there is one."""
        if local_gpus():
            del self.env["SNVCC_GPUS"]

    def start(self, *command, cwd=".", options=None, **env):
        options = {"stdin": subprocess.DEVNULL, **(options or {})}
        return subprocess.Popen(
            command,
            cwd=self / cwd,
            env=self.environment(env),
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
            errors="surrogateescape",
            **options,
        )

    def run(self, *command, ok=True, cwd=".", stdin="", **env):
        """`ok` is the outcome to assert; None accepts either."""
        process = self.start(*command, cwd=cwd, options={"stdin": subprocess.PIPE}, **env)
        try:
            out, err = process.communicate(stdin, timeout=TIMEOUT)
        except subprocess.TimeoutExpired:
            process.terminate()
            raise
        assert "Sanitizer" not in err and "runtime error:" not in err, err
        assert ok is None or (process.returncode == 0) == ok, f"{command}\n{out}\n{err}"
        return subprocess.CompletedProcess(command, process.returncode, out, err)

    def sh(self, script, **options):
        return self.run("sh", "-ec", script, **options)

    def snvcc(self, *args, **options):
        return self.run(SNVCC, *args, **options)

    def nvcc(self, *args, **options):
        return self.run(NVCC, *args, **options)

    def explain(self, *args, **options):
        return json.loads(self.snvcc("--explain=json", *args, **options).stdout)

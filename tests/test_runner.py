"""The runner gives nvcc's output, and shares the machine."""

import json
import os
import re
import shutil
import signal
import sys

import pytest
from support import (
    KERNEL,
    NVCC,
    PROGRAM,
    SNVCC,
    TESTS,
    need_tools,
    other_toolkit,
    toolkit_folders,
    wait_for,
)

TWO = "-gencode=arch=compute_80,code=sm_80 -arch=sm_90"
FOUR = f"-gencode=arch=compute_75,code=sm_75 -gencode=arch=compute_86,code=sm_86 {TWO}"
FILES = {
    "a.cu": '#include "dir name/a.h"\n#include <system.h>\n' + PROGRAM,
    "b.cu": '#ifdef __CUDA_ARCH__\n#include "device.h"\n#endif\n__device__ int b() { return 2; }\n',
    "warn.cu": "#warning from each pass\n__global__ void w() { int unused; }\nint f(int x) { }\n",
    "ids.cu": "#ifndef __CUDA_ARCH__\nint first_on_host;\n#endif\n"
    "namespace { __global__ void k() {} }\n"
    "void run() { k<<<1, 1>>>(); }\n",
    "c.cpp": '#include "device.h"\nint c() { return 3; }\n',
    "dir name/a.h": "\n",
    "device.h": "\n",
    "sys/system.h": "\n",
}
MODES = {
    "compile": f"$NVCC {FOUR} -O2 -c a.cu",
    "several": f"$NVCC {TWO} -c a.cu b.cu c.cpp",
    "rdc": f"$NVCC {TWO} -dc a.cu b.cu && $NVCC {TWO} -dlink a.o b.o -o link.o",
    "debug": "$NVCC -arch=sm_90 -G -no-compress -c a.cu",
    "lto": "$NVCC -arch=sm_90 -dlto -dc a.cu b.cu && $NVCC -arch=sm_90 -dlto a.o b.o -o app",
    "depfile": f"$NVCC {TWO} -MD -c a.cu b.cu c.cpp",
    "user-depfile": "mkdir o && $NVCC -arch=sm_90 -MMD -MP -MT 't 1' -MF x.d -odir o -c b.cu",
    "keep": f"$NVCC {TWO} -keep a.cu -o app",
    "ptx": "$NVCC -arch=sm_90 -ptx a.cu b.cu",
    "cuda": f"$NVCC {TWO} -cuda a.cu",
    "cubin-and-fatbin": f"$NVCC -arch=sm_90 -cubin a.cu && $NVCC {TWO} -fatbin a.cu",
    "library": f"$NVCC {TWO} -lib a.cu c.cpp -o lib.a && $NVCC {TWO} -lib a.cu -o lib.a && "
    "ar p lib.a > p.o && rm lib.a",
    "link": f"$NVCC {TWO} a.cu c.cpp -o app",
    "module-ids-differ": f"$NVCC {TWO} -c ids.cu",
    "warnings": f"$NVCC {TWO} -Xptxas -v -c warn.cu b.cu",
    "failure": f"$NVCC {TWO} -Werror all-warnings -MMD -c b.cu warn.cu a.cu || echo status $?",
    "unrolled": "$NVCC -arch=sm_90 -c unrolled.cu",
    "small": f"$NVCC {FOUR} -c small.cu",
    "thrust": "$NVCC -arch=sm_90 -c thrust.cu",
    "clang": "$NVCC -arch=sm_90 -ccbin clang++ -MMD -c a.cu",
}


def normalized(data):
    """Without the process id and the folder in nvcc's temporary names, which no two runs share."""
    data = re.sub(rb"/snvcc-\w{6}", b"/snvcc-000000", data)
    return re.sub(rb"tmpxft_[0-9a-f]{8}", b"tmpxft_00000000", data)


def outcome(box, script, compiler, **env):
    shutil.rmtree(box.path)
    shutil.copytree(TESTS / "bench/sources", box.path)
    box.write(FILES)
    os.utime(box / "a.cu", (1e9, 1e9))  # debug information holds the source's time
    before = set(box.path.rglob("*"))
    done = box.sh(script, NVCC=f"{compiler} -isystem sys", **env)
    made = [path for path in set(box.path.rglob("*")) - before if path.is_file()]
    if (box / "app").exists():  # its build id is a hash over the temporary names
        box.run("objcopy", "-R", ".note.gnu.build-id", "app")
    files = {path.name: normalized(path.read_bytes()) for path in made}
    return files, done.stdout, re.sub(rb"time = [\d.]+", b"", normalized(done.stderr.encode()))


def assert_same_as_nvcc(box, mode, nvcc):
    like_ours = box.tmp / "snvcc-000000"  # debug information holds the folder's name
    like_ours.mkdir()
    theirs = outcome(box, MODES[mode], nvcc, TMPDIR=like_ours)
    trace = box.home / "trace.json"
    ours = outcome(box, MODES[mode], SNVCC, SNVCC_NVCC=nvcc, SNVCC_JOBS="8", SNVCC_TRACE=trace)
    assert ours[1:] == theirs[1:]
    assert sorted(ours[0]) == sorted(theirs[0]) != []
    assert [name for name in ours[0] if ours[0][name] != theirs[0][name]] == []
    assert "nvcc" not in [event["name"] for event in json.loads(trace.read_text())]


@pytest.mark.parametrize("mode", MODES)
def test_output_is_nvccs(box, mode):
    if mode == "lto" and not list(toolkit_folders().root.glob("nvvm/lib64/libnvvm.so*")):
        pytest.skip("this toolkit lacks the library that links LTO IR")
    if mode == "clang":
        need_tools("clang++")
    assert_same_as_nvcc(box, mode, NVCC)


@pytest.mark.parametrize("version", ["12.0", "13.2"])
@pytest.mark.parametrize("mode", MODES)
def test_output_is_nvccs_with_other_toolkit(box, mode, version):
    if mode == "clang":
        need_tools("clang++")
    assert_same_as_nvcc(box, mode, other_toolkit(version))


def test_preprocessed_host_half_waits_for_the_fatbin(box):
    steps = box.write({"a.cu": KERNEL}).explain("-cuda", "a.cu")["steps"]
    assert "fatbinary" in [steps[index]["name"] for index in steps[-1]["after"]]


def test_repeats_under_load_agree(box):
    repeats = int(os.environ.get("REPEATS", 12))
    box.write({"a.cu": KERNEL}).nvcc(*TWO.split(), "-c", "a.cu")
    script = f"seq {repeats} | xargs -P{2 * os.cpu_count()} -I% {SNVCC} {TWO} -c a.cu -o %.o"
    box.sh(script, SNVCC_JOBS="8")
    objects = [normalized(path.read_bytes()) for path in box.path.glob("*.o")]
    assert len(objects) == repeats + 1 and len(set(objects)) == 1


def most_at_once(trace):
    spans = [event for event in json.loads(trace.read_text()) if event["ph"] == "X"]
    assert spans
    return max(sum(s["ts"] <= at["ts"] < s["ts"] + s["dur"] for s in spans) for at in spans)


def test_trace_shows_the_steps_overlapping(box):
    box.write({"a.cu": KERNEL}).snvcc(*TWO.split(), "-c", "a.cu", SNVCC_JOBS="3", SNVCC_TRACE="t")
    names = {event["name"] for event in json.loads((box / "t").read_text())}
    assert {"cudafe++", "cicc compute_80", "ptxas sm_90", "host compile"} <= names
    assert most_at_once(box / "t") == 3


def test_cpu_affinity_is_respected(box):
    cpu = str(min(os.sched_getaffinity(0)))
    box.write({"a.cu": KERNEL}).run("taskset", "-c", cpu, SNVCC, "-c", "a.cu", SNVCC_TRACE="t")
    assert most_at_once(box / "t") == 1


@pytest.mark.parametrize("plus", ["", "+"], ids=["plain-recipe", "recursive-recipe"])
def test_makes_slots_are_the_limit(box, plus):
    box.write({"a.cu": KERNEL, "Makefile": f"a.o:\n\t{plus}{SNVCC} {FOUR} -c a.cu\n"})
    assert box.run("make", "-s", "-j3", SNVCC_JOBS="8", SNVCC_TRACE="t").stderr == ""
    assert most_at_once(box / "t") == 3


def test_pipe_of_a_program_between_make_and_snvcc_is_left_alone(box):
    """make closes its pipe for a plain recipe, so the recipe's own pipe gets the same numbers."""
    between = f"""import os, subprocess
ends = os.pipe()
assert "--jobserver-auth=%d,%d" % ends in os.environ["MAKEFLAGS"]
os.write(ends[1], b"a")
subprocess.run({[SNVCC, *FOUR.split(), "-c", "a.cu"]}, check=True)
"""
    box.write({"a.cu": KERNEL, "go.py": between, "Makefile": f"a.o:\n\t{sys.executable} go.py\n"})
    has_fifo = "--jobserver-style" in box.run("make", "--help").stdout
    box.run("make", "-j3", *["--jobserver-style=pipe"] * has_fifo, SNVCC_JOBS="8", SNVCC_TRACE="t")
    assert most_at_once(box / "t") == 3


@pytest.mark.parametrize("ending", ["success", "failure", "signal"])
def test_every_slot_of_a_fifo_jobserver_comes_back(box, ending):
    stall = (
        '#!/bin/sh\ncase "$*" in *ARCH__=900*-E*) touch stalled; sleep 600;; esac\nexec g++ "$@"\n'
    )
    box.write({"a.cu": "int x = y;\n" if ending == "failure" else KERNEL, "cc": stall})
    os.mkfifo(box / "slots")
    slots = os.open(box / "slots", os.O_RDWR | os.O_NONBLOCK)
    os.write(slots, b"abc")
    env = {"MAKEFLAGS": f"-j4 --jobserver-auth=fifo:{box / 'slots'}", "SNVCC_TRACE": "t"}
    compiler = ["-ccbin", "./cc"] if ending == "signal" else []
    process = box.start(SNVCC, *FOUR.split(), *compiler, "-c", "a.cu", SNVCC_JOBS="8", **env)
    if ending == "signal":
        wait_for(box / "stalled")
        process.send_signal(signal.SIGTERM)
    process.communicate(timeout=120)
    assert sorted(os.read(slots, 16)) == list(b"abc")
    os.close(slots)
    assert (process.returncode == 0) == (ending == "success")
    if ending == "success":
        assert most_at_once(box / "t") == 4


def test_step_killed_for_memory_runs_again_alone(box):
    once = (
        '#!/bin/sh\ncase "$*" in *ARCH__=*-E*) mkdir killed 2>&- && kill -KILL $$;; esac\n'
        'exec g++ "$@"\n'
    )
    box.write({"a.cu": KERNEL, "cc": once})
    assert box.snvcc("-arch=sm_90", "-ccbin", "./cc", "-c", "a.cu", SNVCC_JOBS="4").stderr == ""
    assert (box / "killed").exists() and (box / "a.o").exists()


@pytest.mark.parametrize("option", ["--time=times.csv", "-r", "-v"])
def test_what_the_runner_does_not_know_is_left_to_nvcc(box, option):
    box.write({"a.cu": PROGRAM}).snvcc(option, "-arch=sm_90", "-rdc=true", "a.cu", SNVCC_TRACE="t")
    assert [e["name"] for e in json.loads((box / "t").read_text()) if e["ph"] == "X"] == ["nvcc"]

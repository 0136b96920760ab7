"""--explain, and what passes through snvcc unchanged."""

import os
import pty
import re
import subprocess

import pytest
from support import KERNEL, NVCC, PROGRAM, SNVCC, images

FAULTY = [
    "-arch",
    "sm_20",
    "-Wall",
    "-fcilkplus",
    "-DCALL=f(1,2)",
    "-Wl,-rpath,$ORIGIN",
    "a.cu",
    "h.cpp",
]


def on_terminal(box, *args, **env):
    ours, theirs = pty.openpty()
    env = box.environment({"TERM": "xterm", **env})
    with subprocess.Popen([SNVCC, *args], cwd=box.path, env=env, stdout=theirs, stderr=theirs):
        os.close(theirs)
        text = b""
        try:
            while chunk := os.read(ours, 4096):
                text += chunk
        except OSError:  # how a terminal reports its end
            os.close(ours)
    return text.decode()


def test_pasted_command_gives_the_same_result(box):
    spy = '#!/bin/sh\necho "$*" >> calls.txt\nexec g++ "$@"\n'
    box.write({"a.cu": PROGRAM, "h.cpp": "int h;\n", "spy": spy})
    args = [*FAULTY, "-ccbin", "./spy", "-o", "app"]
    box.env["NVCC_APPEND_FLAGS"] = "-fopenmp"

    def result():
        calls = re.sub(r"\S*tmpxft_\w+(-\d+)?", "", (box / "calls.txt").read_text())
        (box / "calls.txt").unlink()
        return set(calls.splitlines()), images(box / "app"), box.run("./app").stdout

    report = box.snvcc("--explain", *args).stdout
    assert not (box / "app").exists()
    box.snvcc(*args)
    real = result()
    (box / "app").unlink()
    box.sh(report.split("\nCommand\n")[1])
    assert result() == real


def test_text_names_each_argument_and_fits_80_columns(box):
    report = box.snvcc("--explain", *FAULTY, SNVCC_GPUS="8.6,9.0").stdout
    assert max(map(len, report.split("\nCommand\n")[0].splitlines())) <= 80
    assert "\033" not in report
    flat = " ".join(report.split())
    assert "rewritten -arch sm_20 -> sm_86, sm_90" in flat
    assert "routed -fcilkplus -> C and C++ files and the link" in flat
    assert "kept a.cu h.cpp" in flat
    assert "GPU 8.6 runs machine code built for it (sm_86)" in flat
    assert "cudafe++, cicc compute_86, cicc compute_90" in flat


def test_json_has_the_fields_of_the_contract(box):
    plan = box.explain("-arch=sm_20", "-Wall", "-c", os.fsdecode(b"caf\xe9.cu"))
    assert (plan["nvcc"], plan["gpus"], plan["targets"]) == (NVCC, ["9.0"], ["sm_90", "compute_90"])
    assert all({"rule", "from", "to", "why"} <= set(change) for change in plan["changes"])
    (warning,) = [change for change in plan["changes"] if change["from"] == "-Wall"]
    assert "device-preprocess" not in warning["passes"] and "cuda-host-compile" in warning["passes"]


def test_without_arguments_it_describes_the_machine(box):
    report = box.snvcc("--explain").stdout
    assert NVCC in report and "GPU 9.0" in report and "sm_90, compute_90" in report
    assert "None" in box.snvcc("--explain", SNVCC_GPUS="none").stdout


def test_colour_only_on_a_terminal_and_not_with_no_color(box):
    assert "\033[" in on_terminal(box, "--explain", *FAULTY)
    assert "\033[" not in on_terminal(box, "--explain", *FAULTY, NO_COLOR="1")


def test_compiler_messages_keep_their_colour_and_still_lead_to_help(box):
    box.write({"a.cpp": "#include <cuda_runtime.h>\nint f() { int x; return cudaThreadExit(); }\n"})
    shown = on_terminal(box, "-Wall", "-c", "a.cpp")
    assert "\033[" in shown and "unused variable" in shown and (box / "a.o").exists()


@pytest.mark.parametrize("args", [["--version"], ["-V"], ["--list-gpu-arch"], [], ["--bogus"]])
def test_queries_are_exactly_nvccs(box, args):
    ours, theirs = box.snvcc(*args, ok=None), box.nvcc(*args, ok=None)
    assert (ours.returncode, ours.stdout, ours.stderr) == (
        theirs.returncode,
        theirs.stdout,
        theirs.stderr,
    )


def test_help_is_only_nvccs_under_that_name(box):
    theirs = box.nvcc("--help").stdout
    ours = box.snvcc("--help").stdout
    assert ours.startswith("snvcc ") and ours.endswith(theirs)
    (box / "nvcc").symlink_to(SNVCC)
    assert box.run("./nvcc", "--help").stdout == theirs


def test_dry_run_shows_the_steps_as_they_will_run(box):
    """sccache runs these lines itself, so each must start with a compiler that it knows."""
    steps = box.snvcc("--dryrun", "-arch=sm_90", "-Wall", "-c", "a.cu").stderr.splitlines()
    assert [" -Wall " in step for step in steps if step.startswith("#$ gcc ")] == [
        True,
        False,
        True,
    ]


def test_preprocessor_output_is_nvccs(box):
    box.write({"a.cu": KERNEL})
    args = ["-E", "-Xcompiler", "-P", "a.cu"]
    assert box.snvcc(*args).stdout == box.nvcc(*args).stdout

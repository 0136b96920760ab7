"""Finding the toolkit, the host compiler and the GPUs, and --doctor's view of them."""

import os
import shutil
from pathlib import Path

import pytest
from support import KERNEL, NVCC, SNVCC, images, local_gpus, need_gpu, other_toolkit, output_of


def without_usr_local_cuda(box, *args, **env):
    """The last place that snvcc looks is fixed, so it is hidden in a mount namespace."""
    if box.run("unshare", "-rm", "true", ok=None).returncode:
        pytest.skip("mount namespaces are not allowed here")
    script = (
        '[ ! -e /usr/local/cuda ] || mount -t tmpfs none /usr/local/cuda/; PATH=/none exec "$@"'
    )
    env.update(CUDA_HOME=None, CUDA_PATH=None)
    return box.run("unshare", "-rm", "sh", "-ec", script, "sh", SNVCC, *args, ok=False, **env)


def test_detected_gpus_are_those_of_nvidia_smi(box):
    need_gpu()
    for _ in "asked", "cached":
        assert sorted(box.explain(SNVCC_GPUS=None)["gpus"]) == local_gpus()


def test_no_gpu_is_normal(box, fake_gpus):
    box.write({"a.cu": KERNEL})
    assert box.snvcc("-c", "a.cu", LD_LIBRARY_PATH=None).stderr == ""
    assert box.snvcc("-c", "a.cu", FAKE_INIT_STATUS=9).stderr == ""


def test_several_gpus_are_all_served(box, fake_gpus):
    """NVML's thread must not take the signal that a step has ended, or this hangs."""
    box.write({"a.cu": KERNEL}).snvcc("-arch=sm_75", "-c", "a.cu", FAKE_GPUS="90 86 90")
    assert {"sm_75", "sm_86", "sm_90"} <= images(box / "a.o")


def test_broken_driver_is_reported_and_the_build_goes_on(box, fake_gpus):
    done = box.write({"a.cu": KERNEL}).snvcc("-c", "a.cu", FAKE_INIT_STATUS=18)
    assert "Driver/library version mismatch" in done.stderr


def test_no_nvcc(box):
    assert "no nvcc on PATH" in without_usr_local_cuda(box, "-c", "a.cu").stderr
    assert "'/no/nvcc' is not a program" in box.snvcc("-V", SNVCC_NVCC="/no/nvcc", ok=False).stderr


def test_nvcc_under_cuda_home(box):
    nvcc = other_toolkit("12.0")
    assert box.explain(PATH="/usr/bin:/bin", CUDA_HOME=Path(nvcc).parents[1])["nvcc"] == nvcc


def test_snvcc_is_never_taken_for_nvcc(box):
    box.write({"script/nvcc": f'#!/bin/sh\nexec "{SNVCC}" "$@"\n', "link/x": "", "copy/x": ""})
    (box / "link/nvcc").symlink_to(SNVCC)
    shutil.copy(SNVCC, box / "copy/nvcc")
    path = ":".join([*(str(box / d) for d in ("link", "copy", "script")), box.env["PATH"]])
    for folder in "link", "copy", "script":
        done = box.run(f"{folder}/nvcc", "--version", PATH=path, SNVCC_NVCC=box / "script/nvcc")
        assert done.stdout == output_of(NVCC, "--version")


def test_script_that_the_kernel_cannot_start(box):
    box.write({"a.cu": KERNEL, "bare": f'exec "{NVCC}" "$@"\n', "broken": "#!/no/shell\n"})
    (box / "bare").chmod(0o755)
    box.snvcc("-c", "a.cu", SNVCC_NVCC=box / "bare")
    assert "sm_90" in images(box / "a.o")
    errors = box.snvcc("-c", "a.cu", SNVCC_NVCC=box / "broken", ok=False).stderr
    assert "broken: No such file or directory" in errors


def test_link_to_nvcc_is_followed(box):
    (box / "nvcc").symlink_to(NVCC)
    box.write({"a.cu": KERNEL}).snvcc("-c", "a.cu", SNVCC_NVCC=box / "nvcc")


def test_toolkit_replaced_in_place(box):
    """The script stays the same; only the toolkit behind it changes."""
    box.write({"nvcc": f'#!/bin/sh\nexec "{box / "cuda/bin/nvcc"}" "$@"\n'})
    for version in "12.0", "13.2":
        (box / "cuda").unlink(missing_ok=True)
        (box / "cuda").symlink_to(Path(other_toolkit(version)).parents[1])
        for nvcc in "nvcc", "cuda/bin/nvcc":
            assert box.explain(SNVCC_NVCC=box / nvcc)["version"] == version


def test_code_for_gpus_before_volta_keeps_its_virtual_target(box):
    box.write({"a.cu": KERNEL}).snvcc("-arch=sm_60", "-c", "a.cu", SNVCC_NVCC=other_toolkit("12.0"))
    assert images(box / "a.o") == {"sm_60", "compute_60", "sm_90"}


def test_broken_host_compiler(box):
    box.write({"a.cu": KERNEL, "bin/gcc": "#!/bin/sh\necho gcc is broken >&2\nexit 1\n"})
    done = box.snvcc("-Wall", "-c", "a.cu", PATH=f"{box / 'bin'}:{box.env['PATH']}", ok=False)
    assert done.stderr.count("gcc is broken") == 1 and "host compiler" in done.stderr


def test_too_new_gcc_gives_way_to_one_that_fits(box, too_new_gcc):
    box.write({"a.cu": KERNEL})
    assert "unsupported GNU version" in box.snvcc("-c", "a.cu", ok=False).stderr
    assert "PROBLEM: gcc 99 is too new" in box.snvcc("--doctor", ok=False).stdout
    major = output_of("/usr/bin/g++", "-dumpversion").strip().split(".")[0]
    (too_new_gcc / f"g++-{major}").symlink_to("/usr/bin/g++")
    assert "[host-compiler-too-new]" in box.snvcc("-c", "a.cu").stderr
    assert f"g++-{major} in its place" in " ".join(box.snvcc("--doctor").stdout.split())
    box.snvcc("-ccbin", "gcc", "-c", "a.cu", ok=False)


def test_doctor_without_a_gpu(box, fake_gpus):
    report = box.snvcc("--doctor", LD_LIBRARY_PATH=None, SNVCC_JOBS="2").stdout
    assert "2 (from SNVCC_JOBS)" in report and "It was not run" in report
    assert report.endswith("No problems\n") and not os.listdir(box.tmp)


def test_doctor_with_a_gpu(box):
    need_gpu()
    assert "computes the right values" in box.snvcc("--doctor", SNVCC_GPUS=None).stdout


def test_doctor_without_nvcc(box):
    assert "PROBLEM: no nvcc" in without_usr_local_cuda(box, "--doctor").stdout


@pytest.mark.parametrize(
    "env, finding",
    [
        ({"FAKE_GPUS": "90", "FAKE_CUDA": "11080"}, "Cure: update the driver"),
        ({"FAKE_GPUS": "35"}, "it needs CUDA 11.8 or older"),
        ({"FAKE_INIT_STATUS": "18"}, "Cure: restart the machine"),
        ({"SNVCC_JOBS": "many"}, "'many' is not a value for jobs"),
    ],
)
def test_doctor_finds(box, fake_gpus, env, finding):
    assert finding in " ".join(box.snvcc("--doctor", ok=False, **env).stdout.split())

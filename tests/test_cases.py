"""Command lines from real builds, one in each file of cases/.

`files` are written to an empty folder; `run` and `check` are run there by `sh -e`, with $NVCC
naming snvcc, $CUDA_LIBRARIES the toolkit's libraries, and SNVCC_GPUS set to `gpus`. The images in
`artifact` must include `expect_images` and none of `forbid_images`. `toolkit` names another one
than that on PATH.
"""

import pytest
import yaml
from support import NVCC, SNVCC, TESTS, images, other_toolkit, toolkit_folders, toolkit_version

CASES = {f"{p.parent.name}/{p.stem}": p for p in sorted(TESTS.glob("cases/*/*.yaml"))}
# These name no target that only CUDA 13 has, and do not compare with the nvcc on PATH.
PORTABLE = """core/cilk-kept-from-cuda core/host-only-kept-from-device-pass
    core/quoted-code-list-rdc core/sass-only-device-library core/long-options-compute-13
    core/added-target-cannot-break-build core/pinned-arch-keeps-its-branch core/scopes-with-one-job
    core/run-once host-flag/rpm-hardening host-flag/flto-fatbindata host-flag/std-gnu14
    link-flag/wl-whole-archive link-flag/wl-rpath-origin input-file/response-file-flags
    input-file/overlong-command quoting/define-template-comma quoting/odd-source-names
    quoting/nothing-runs-as-shell duplicate/dup-under-werror dead-option/cl-version
    arch-missing/arch-90a-shorthand arch-spelling/arch-brackets rdc/link-without-arch
    valid/same-xcompiler-forms must-fail/fail-typo-option""".split()


def run_case(box, name, **env):
    case = yaml.safe_load(CASES[name].read_text())
    box.write(case.get("files", {}))
    if "toolkit" in case:
        env["SNVCC_NVCC"] = other_toolkit(case["toolkit"])
    libraries = toolkit_folders(env.get("SNVCC_NVCC", NVCC)).libraries
    env.update(NVCC=SNVCC, SNVCC_GPUS=case["gpus"], CUDA_LIBRARIES=libraries, LC_ALL="C")
    box.sh(case["run"], **env)
    assert not list(box.tmp.iterdir())
    box.sh(case["check"], **env)
    if "artifact" in case:
        found = images(box / case["artifact"])
        assert set(case["expect_images"]) <= found
        assert not set(case.get("forbid_images", ())) & found


@pytest.mark.parametrize("name", CASES)
def test_case(box, name):
    if toolkit_version()[0] != 13 and name not in PORTABLE:
        pytest.skip("written for CUDA 13")
    run_case(box, name)


@pytest.mark.parametrize("version", ["12.0", "13.2"])
@pytest.mark.parametrize("name", PORTABLE)
def test_case_with_other_toolkit(box, name, version):
    run_case(box, name, SNVCC_NVCC=other_toolkit(version))

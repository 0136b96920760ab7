"""Installed trees and packages work with the checkout gone, for a user who is not root."""

import os
import shutil
import tempfile
from pathlib import Path

import pytest
from rules_page import page
from support import NVCC, ROOT, SNVCC, TESTS, images, need_tools, output_of


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    """What a fresh copy of the tree installs and packages. The copy is then removed."""
    need_tools("dpkg-deb", "git")
    top = Path(tempfile.mkdtemp(prefix="snvcc test "))
    top.chmod(0o755)
    checkout = tmp_path_factory.mktemp("checkout")
    ignored = shutil.ignore_patterns(".*", "build", "build-sanitized", "cases")
    shutil.copytree(ROOT, checkout, dirs_exist_ok=True, ignore=ignored)
    make = ["env", "-u", "MAKEFLAGS", "make", "-sj2", "-C", str(checkout), "CFLAGS=-O0"]
    output_of(*make, "install", f"DESTDIR={top}/staged", "PREFIX=/opt/snvcc")
    (top / "staged/opt/snvcc").rename(top / "moved")
    output_of(*make, "install", f"PREFIX={top}/removed")
    output_of(*make, "uninstall", f"PREFIX={top}/removed")
    output_of(*make, "deb", "tarball")
    output_of("dpkg-deb", "-x", *checkout.glob("build/*.deb"), top / "deb")
    (top / "tarball").mkdir()
    output_of(
        "tar",
        "-C",
        top / "tarball",
        "--strip-components=1",
        "-xf",
        *checkout.glob("build/*.tar.gz"),
    )
    shutil.copytree(TESTS / "kernels", top / "kernels")
    shutil.rmtree(checkout)
    yield top
    shutil.rmtree(top)


@pytest.mark.xdist_group("install")
@pytest.mark.parametrize("prefix", ["moved", "deb/usr", "tarball"])
def test_old_project_builds(box, built, prefix):
    work = built / f"work-{prefix[:3]}"
    shutil.copytree(built / "kernels", work)
    work.chmod(0o777)
    as_user = (
        ["setpriv", "--reuid=54321", "--regid=54321", "--clear-groups"] if os.geteuid() == 0 else []
    )
    if as_user and box.run(*as_user, NVCC, "--version", ok=None).returncode:
        pytest.skip("only root can run this nvcc")
    command = [
        *as_user,
        str(built / prefix / "bin/snvcc"),
        "--exec",
        "make",
        "HERE=./",
        "old-textures-rdc",
    ]
    done = box.run(*command, cwd=work, TMPDIR=None, HOME=work, XDG_CACHE_HOME=None)
    assert "[texture-references]" in done.stderr and "sm_90" in images(work / "old-textures-rdc")
    assert (built / prefix / "share/man/man1/snvcc.1").exists()


@pytest.mark.xdist_group("install")
def test_uninstall_leaves_no_file(built):
    assert [path for path in (built / "removed").rglob("*") if path.is_file()] == []


@pytest.mark.parametrize(
    "line, wanted",
    [("--ins", "--inspect"), ("-genc", "-gencode"), ("--rules dead-t", "dead-target")],
)
def test_completions(box, line, wanted):
    words = f"{SNVCC} {line}"
    bash = f""". {ROOT}/share/bash-completion/completions/snvcc
        COMP_WORDS=({words}); COMP_CWORD={len(line.split())}
        _snvcc {SNVCC}; echo "${{COMPREPLY[@]}}" """
    assert box.run("bash", "-c", bash).stdout.split() == [wanted]
    need_tools("zsh")
    zsh = f"""compadd() {{ print -l -- ${{(P)2}} }}
        words=({words}); CURRENT=$#words; PREFIX=$words[-1]
        complete() {{ . {ROOT}/share/zsh/site-functions/_snvcc }}; complete"""
    assert wanted in box.run("zsh", "-fc", zsh).stdout.split()


def test_sample_settings_are_the_defaults(box):
    def values():
        return {
            key: each["value"] for key, each in box.explain(SNVCC_GPUS=None)["settings"].items()
        }

    defaults = values()
    shutil.copy(ROOT / "share/snvcc/snvcc.ini", box / ".snvcc.ini")
    assert values() == defaults
    assert "default" not in [
        each["origin"] for each in box.explain(SNVCC_GPUS=None)["settings"].values()
    ]


def test_rules_page_is_current():
    assert (ROOT / "docs/rules.md").read_text() == page(), "run: make rules-page"

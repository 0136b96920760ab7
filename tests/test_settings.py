"""Settings: their layers, their origins, and files as people save them."""

import json
import os

import pytest
from support import KERNEL


def test_layers_and_origins(box):
    (box.home / ".config/snvcc").mkdir(parents=True)
    (box.home / ".config/snvcc/snvcc.ini").write_text("gpus = 7.5\njobs = 3\ntargets = keep\n")
    box.write(
        {".snvcc.ini": "jobs = 9\n", "a/.snvcc.ini": "[snvcc]\ngpus = 8.6\njobs = 2\n", "a/b/x": ""}
    )
    settings = box.explain(cwd="a/b", SNVCC_GPUS=None, SNVCC_JOBS="5")["settings"]
    assert settings["targets"] == {
        "value": "keep",
        "origin": f"{box.home}/.config/snvcc/snvcc.ini:3",
    }
    assert settings["gpus"] == {"value": "8.6", "origin": f"{box / 'a/.snvcc.ini'}:2"}
    assert settings["jobs"] == {"value": "5", "origin": "SNVCC_JOBS"}
    assert settings["compat"] == {"value": "auto", "origin": "default"}


@pytest.mark.parametrize(
    "saved",
    [
        "gpus = 8.6,9.0\r\njobs = 2\r\n",
        "gpus = 8.6,9.0\rjobs = 2",
        "gpus\xa0=\xa08.6,\xa09.0\njobs = 2\n",
        "\ufeffgpus=sm_86;sm_90\njobs=2\n",
        "[ SNVCC ]\nGPUs : 8.6 9.0\n    Jobs = 2\n",
        "gpus = \"8.6 ; 9.0\"  # both\njobs = '2' ; two\n",
        f"# {'long ' * 100}\ngpus = 9.0, 8.6+PTX # why\njobs = 2\n",
    ],
    ids=["crlf", "cr", "no-break-space", "bom", "case-and-indent", "quotes", "comments"],
)
def test_file_as_people_save_it(box, saved):
    plan = box.write({".snvcc.ini": saved}).explain(SNVCC_GPUS=None)
    assert (plan["gpus"], plan["settings"]["jobs"]["value"]) == (["8.6", "9.0"], "2")


@pytest.mark.parametrize(
    "text, message",
    [
        ("\ngpu = 9.0\n", ":2: unknown setting 'gpu'; did you mean 'gpus'?"),
        ("SNVCC_JOBS = 2\n", ":1: unknown setting 'SNVCC_JOBS'; did you mean 'jobs'?"),
        ("targets = onyl\n", ":1: 'onyl' is not a value for targets; did you mean 'only'?"),
        ("gpus = H100\n", ":1: 'H100' is not a value for gpus; use auto, none"),
        ("gpus = 8.6 ; 9.0\n", ":1: ' ;' starts a comment"),
        ("jobs = 0\n", ":1: '0' is not a value for jobs"),
        ("jobs = 1\njobs = 2\n", ":2: 'jobs' is already set at"),
        ("quiet\n", ":1: expected 'key = value'"),
        ("[nvcc]\njobs = 1\n", ":2: 'jobs' is in the unknown section [nvcc]"),
        ('log = "a\n', ":1: put one pair of quotes"),
        (f"log = {'x' * 300}\n", ":1: the line is longer than"),
        ("disable = clik\n", ":1: there is no rule 'clik' to disable; did you mean 'cilk'?"),
        ("jobs = 1\n".encode("utf-16"), "UTF-16"),
        ("#" * (2 << 20), "under 1 MiB"),
    ],
    ids=range(14),
)
def test_mistake_is_named_by_file_and_line(box, text, message):
    error = box.write({".snvcc.ini": text}).snvcc("-c", "a.cu", ok=False).stderr
    assert error.startswith(f"snvcc: error: {box / '.snvcc.ini'}") and message in error


def test_bad_variable_is_named(box):
    error = box.snvcc("-c", "a.cu", SNVCC_QUIET="maybe", ok=False).stderr
    assert "SNVCC_QUIET: 'maybe' is not a value for quiet" in error
    error = box.snvcc("-c", "a.cu", SNVCC_LAUNCHER="cache", ok=False).stderr
    assert "SNVCC_LAUNCHER: the launcher 'cache' is not a program" in error


def test_relative_paths_start_at_the_file(box):
    rule = "- {name: mine, why: x, action: drop, match: [--mine]}\n"
    box.write({".snvcc.ini": "rules = etc/mine.yaml\n", "etc/mine.yaml": rule, "deep/x": ""})
    assert "--mine" not in box.explain("--mine", "a.cu", cwd="deep")["argv"]


@pytest.mark.skipif(os.geteuid() != 0, reason="only root can give a file away")
def test_file_of_another_user_is_not_obeyed(box):
    box.write({".snvcc.ini": "gpus = 7.5\n"})
    os.chown(box / ".snvcc.ini", 54321, 54321)
    plan = box.explain(SNVCC_GPUS=None)
    assert plan["settings"]["gpus"]["origin"] == "default"
    assert "another user owns it" in plan["notes"][0]["text"]


def test_quiet_explain_and_log(box):
    args = ["-arch=sm_20", "-fPIC", "-c", "a.cu"]
    box.write({"a.cu": KERNEL})
    (note,) = box.snvcc(*args, SNVCC_LOG="log").stderr.splitlines()
    assert note.startswith("snvcc: note: replaced -arch=sm_20") and note.endswith("[dead-target]")
    assert box.snvcc(*args, SNVCC_QUIET="1", SNVCC_LOG="log").stderr == ""
    assert "routed     -fPIC" in box.snvcc(*args, SNVCC_EXPLAIN="yes").stderr
    entries = [json.loads(line) for line in (box / "log").read_text().splitlines()]
    assert [(entry["given"], entry["status"]) for entry in entries] == [(args, 0)] * 2

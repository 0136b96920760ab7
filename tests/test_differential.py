"""Whatever plain nvcc accepts, snvcc accepts, and it changes only what it reports."""

import random
import re
import shlex

import pytest
from support import NVCC, output_of

HELP = output_of(NVCC, "--help")
ENTRIES = re.findall(r"^(--\S+) *(.*?) *\(?(-[\w-]+)\)? *\n((?: .*\n|\n)*)", HELP, re.M)
QUERIES = {"--help", "--version", "--list-gpu-code", "--list-gpu-arch"}
VALUES = {
    "--gpu-architecture": ["sm_80", "compute_86", "sm_90a", "all-major"],
    "--gpu-code": ["sm_90", "sm_80,compute_80"],
    "--generate-code": [
        "arch=compute_80,code=[sm_80,sm_86]",
        'code="sm_90,compute_90",arch=compute_90',
    ],
    "--compiler-bindir": ["g++", "/usr/bin"],
    "--compiler-options": ["-fPIC,-Wall", '"-DA=b c" -O1', r"-Wl\,-z\,now"],
    "--define-macro": ["A=1,B", 'S="a, b"', r"L=1\,2", "I=a[1]"],
    "--include-path": ["a,b", '"a b"'],
    "--linker-options": ["-z,now", "-rpath=$ORIGIN"],
    "--options-file": ["options.txt"],
    "--dependency-output": ["x.d"],
    "--qpp-config": ["x"],
    "--sanitize": ["memcheck"],
    "--compress-mode": ["size"],
}


def spellings(long_name, value_form, short_name, text):
    allowed = re.search(r"Allowed values for this option:([^.]*)", text)
    values = VALUES.get(long_name) or (
        re.findall(r"[\w+-]+", allowed[1] if allowed else value_form[1:-1])
        if allowed or value_form.startswith("{")
        else ["2"]
        if value_form
        else []
    )
    for name in dict.fromkeys([long_name, short_name]):
        if not values:
            yield [name]
        for value in values[:4]:
            yield from ([name, value], [f"{name}={value}"])
            if len(name) == 2:
                yield [name + value]


def steps(done, routed):
    """The words of each step, without temporary names and the flags reported as routed."""
    lines = re.sub(r"tmpxft_\w{8}_\w{8}|2?> ?\S+_std(out|err)", "", done.stderr).splitlines()
    split = [shlex.split(line) for line in lines if line.startswith("#$ ")]
    kept = [[word for word in words if word not in routed] for words in split]
    return sorted(kept) if "_stdout" in done.stderr else kept  # threads print in any order


def compare(box, args):
    """False if plain nvcc refuses the command."""
    plain = box.nvcc("--dryrun", *args, ok=None)
    if plain.returncode:
        return False
    plan = box.explain(*args, SNVCC_TARGETS="keep")
    if not plan["changes"]:
        assert plan["argv"] == args
    if not plan["notes"] or all(note["rule"] == "last-one-counts" for note in plan["notes"]):
        routed = {shlex.split(c["from"])[-1] for c in plan["changes"] if c["action"] == "routed"}
        ours = box.snvcc("--dryrun", *args, SNVCC_TARGETS="keep")
        assert steps(ours, routed) == steps(plain, routed), args
    assert not [
        change for change in plan["changes"] if change["action"] == "dropped" and not plan["notes"]
    ]
    box.snvcc("--dryrun", *args)
    return True


@pytest.fixture(autouse=True)
def files(box):
    options = '-DA=\\\\\\"x\\\\\\" -DB="a b" -DC=a\\ b -DD=1\\\\,2 "-Ic d"\r\n-O2'
    box.write({"a.cu": "", "b.cpp": "", "options.txt": options})


def test_help_was_understood():
    assert len(ENTRIES) == len(re.findall(r"^--", HELP, re.M)) > 120


@pytest.mark.parametrize("part", range(4))
def test_every_option_alone(box, part):
    chooser, refused = random.Random(part), []
    for entry in ENTRIES[part::4]:
        forms = list(spellings(*entry))
        chooser.shuffle(forms)
        if entry[0] in QUERIES:
            continue
        rests = [
            ["a.cu"],
            ["-c", "a.cu"],
            ["-arch=compute_80", "a.cu"],
            ["-rdc=true", "-dlink", "a.o"],
        ]
        forms = forms if entry[0] in VALUES else forms[:2]
        if not sum(any(compare(box, form + rest) for rest in rests) for form in forms):
            refused.append(entry[0])
    assert len(refused) <= 3, refused


@pytest.mark.parametrize("option", ["--run", "-t2"])
def test_dry_run_shows_no_trace_of_the_stand_in(box, option):
    assert compare(box, [option, "-arch=sm_90", "-Xcompiler=-Wall", "a.cu"])


@pytest.mark.parametrize("seed", range(4))
def test_options_together(box, seed):
    chooser = random.Random(seed)
    forms = [form for entry in ENTRIES if entry[0] not in QUERIES for form in spellings(*entry)]
    accepted = 0
    for _ in range(30):
        args = [word for form in chooser.sample(forms, 5) for word in form]
        accepted += compare(box, [*args, "a.cu", *chooser.choice([[], ["b.cpp"]])])
    assert accepted >= 5

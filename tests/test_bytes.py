"""Any bytes arrive at the host compiler as they were given, through the real nvcc."""

import os
import random

import pytest
from support import other_toolkit

# Records each call's arguments, and runs nothing but nvcc's question of which compiler it is.
RECORDER = """#!/bin/sh
[ $# = 2 ] && exec g++ "$@"
printf '%s\\0' "$@" >> "$RECORD"
"""
TRICKY = " ,\"'$`;\\[]()*#&|<>~=\t\n-é"


def random_texts(seed, count, without=""):
    chooser = random.Random(seed)
    every_byte = [os.fsdecode(bytes([byte])) for byte in range(1, 256)]
    for _ in range(count):
        pool = [c for c in chooser.choice([TRICKY, TRICKY, every_byte]) if c not in without]
        text = "".join(chooser.choices(pool, k=chooser.randint(1, 8)))
        yield os.fsdecode(os.fsencode(f"x{text}y"))


@pytest.fixture(params=[("auto", None), ("1", None), ("1", "12.0")], ids=["runner", "nvcc", "12.0"])
def arrives(box, request):
    jobs, version = request.param
    box.write({"cc": RECORDER, "a.cpp": ""})
    box.env.update(RECORD=str(box.home / "record"), SNVCC_JOBS=jobs)
    if version:
        box.env["SNVCC_NVCC"] = other_toolkit(version)

    def words(*args):
        (box.home / "record").write_bytes(b"")
        box.snvcc("-ccbin", "./cc", *args)
        return os.fsdecode((box.home / "record").read_bytes()).split("\0")

    return words


def test_host_flags(arrives):
    flags = [f"-fplugin-arg-{text}" for text in random_texts(1, 60) if " -" not in text]
    assert [word for word in arrives(*flags, "-c", "a.cpp") if "plugin-arg" in word] == flags


def test_values_of_host_flags(arrives):
    texts = list(random_texts(2, 60))
    got = arrives(*[word for text in texts for word in ("-iquote", text)], "-c", "a.cpp")
    assert [got[i + 1] for i, word in enumerate(got) if word == "-iquote"] == texts


def test_string_macros(arrives):
    """A backslash before punctuation is nvcc's own escape, so it is not among these."""
    macros = [f'S="{text}"' for text in random_texts(3, 60, without='\\"')]
    got = arrives(*[f"-D{macro}" for macro in macros], "-c", "a.cpp")
    assert [word for word in got if word.startswith("S=")] == macros


def test_linker_lists(arrives):
    texts = [text for text in random_texts(4, 60, without=",") if " -" not in text]
    got = arrives(*[f"-Wl,-rpath,{text}" for text in texts], "-nodlink", "a.cpp")
    assert [got[i + 2] for i, word in enumerate(got) if word == "-rpath"] == texts


def test_include_folders(box, arrives):
    folders = sorted(set(random_texts(5, 60, without="/")))
    for folder in folders:
        (box / folder).mkdir()
    got = arrives(*[f"-I{folder}" for folder in folders], "-c", "a.cpp")
    assert [word[2:] for word in got if word.startswith("-Ix")] == folders


def test_sources_and_outputs(box, arrives):
    for name in random_texts(6, 12, without="/"):
        box.write({f"{name}.cpp": "", f"{name}.o": ""})
        assert arrives("-c", f"{name}.cpp", "-o", f"{name}.o")[-4:-1] == [
            f"{name}.cpp",
            "-o",
            f"{name}.o",
        ]

"""Of the options that g++ lists for C++ and accepts, the share that compiles a .cu file."""

import os
import re
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from measure import SNVCC

CLASSES = ["common", "c++", "optimizers", "target", "warnings", "params"]
BODY = "int twice(int value);\nint twice(int value) { return 2 * value; }\n"
GUESSES = ["example", "100000", "64", "8", "2", "1", "."]


def forms(line):
    """The ways to write one listed option, with a guess for each value."""
    name, placeholder = re.match(r"  (-[^\s<\[]*)( ?[<\[]\S*)?", line).groups("")
    if not placeholder and not name.endswith(("=", "-")):
        return [[name], [name, "example"]]
    values = re.findall(r"[\w-]+", placeholder) if "|" in placeholder else []
    values += re.findall(r"\d+", placeholder) + GUESSES
    return [[name, value] if placeholder.startswith(" ") else [name + value] for value in values]


def compile_in(folder, compiler, args, name, text):
    Path(folder, name).write_text(text)
    Path(folder, "a.o").unlink(missing_ok=True)
    done = subprocess.run(
        [compiler, *args, "-c", name, "-o", "a.o"],
        cwd=folder,
        env={**os.environ, "SNVCC_GPUS": "none", "SNVCC_JOBS": "1"},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        errors="replace",
    )
    output = Path(folder, "a.o")
    return (
        done.returncode == 0 and output.is_file() and output.read_bytes()[:4] == b"\x7fELF",
        done.stderr,
    )


def try_option(line):
    """None if g++ makes no object with it; else the option and snvcc's error, if any."""
    with tempfile.TemporaryDirectory() as folder:
        for args in forms(line):
            if compile_in(folder, "g++", args, "a.cpp", BODY)[0]:
                kernel = BODY + "__global__ void k(int *p) { *p = 1; }\n"
                made, errors = compile_in(folder, SNVCC, args, "a.cu", kernel)
                reasons = re.findall(r"^snvcc: .*", errors, re.M)[-1:]
                reasons += re.findall(r".*(?:error|fatal).*", errors)
                return " ".join(args), None if made else (reasons or ["no object"])[0][:200]
    return None


def main():
    listing = subprocess.check_output(["g++", *(f"--help={c}" for c in CLASSES)], text=True)
    lines = {x.split()[0]: x for x in listing.splitlines() if x.startswith("  -")}
    chosen = [line for name, line in lines.items() if re.search("".join(sys.argv[1:]), name)]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = [result for result in pool.map(try_option, chosen) if result]
    failures = [(option, error) for option, error in results if error]
    for option, error in failures:
        print(f"{option}: {error}")
    passed = len(results) - len(failures)
    print(
        f"{len(chosen)} listed, {len(results)} accepted by g++, {passed} compile a .cu file", end=""
    )
    print(f" ({passed / len(results):.1%})")


if __name__ == "__main__":
    main()

"""Compares nvcc, nvcc -t0 and snvcc on the same final targets, with peak memory."""

import argparse
import os
import re
import shutil
import tempfile
import time
from pathlib import Path
from statistics import geometric_mean, median

from measure import SNVCC, run

ONE = "-arch=sm_90"
FOUR = " ".join(f"-gencode=arch=compute_{sm},code=sm_{sm}" for sm in (75, 80, 86)) + f" {ONE}"
EIGHT = " ".join(f"part{i}.cu" for i in range(8))
CPUS = len(os.sched_getaffinity(0))
MAKEFILE = f"""app: main.o unrolled.o $(patsubst %.cu,%.o,{EIGHT})
\t$(NVCC) {ONE} $^ -o $@
%.o: %.cu
\t$(NVCC) {ONE} -MMD -c $<
full: $(patsubst %.cu,%.o,$(wildcard part*.cu))
"""

BUILDS = {
    **{
        f"{name}, {label}": f"$NVCC {targets} -c {name}.cu"
        for name in ("small", "unrolled", "thrust")
        for label, targets in (("1 target", ONE), ("4 targets", FOUR))
    },
    "eight files": f"$NVCC {ONE} -c {EIGHT}",
    "-rdc and device link": f"$NVCC {ONE} -dc main.cu part0.cu && "
    f"$NVCC {ONE} -dlink main.o part0.o",
    "compile and link": f"$NVCC {ONE} main.cu -o app",
    "project, make": 'make -sB NVCC="$NVCC"',
    "project, make -j": f'make -sB -j{CPUS} NVCC="$NVCC"',
}
# These have limits of their own, and are not part of the mean.
LIMITS = {
    "full machine, make -j": f'make -sB -j{CPUS} full NVCC="$NVCC"',
    "full machine, no jobserver": f"ls part*.cu | xargs -P{CPUS} -n1 $NVCC {ONE} -c",
    "syntax error": f"! $NVCC {ONE} -c broken.cu",
}


def write_project(folder):
    shutil.copytree(Path(__file__).with_name("sources"), folder, dirs_exist_ok=True)
    small = (folder / "small.cu").read_text()
    (folder / "main.cu").write_text(f"#define WITH_MAIN\n{small}")
    (folder / "broken.cu").write_text(small.replace("+ 1;", "+ ;"))
    (folder / "Makefile").write_text(MAKEFILE)
    for i in range(max(8, 4 * CPUS)):
        (folder / f"part{i}.cu").write_text(small.replace("scale", f"scale{i}"))


def compare(name, script, folder, budget):
    """The compilers take turns, so that drift hits all alike, until the budget is spent."""
    compilers, rounds, end = ["nvcc", "nvcc -t0", SNVCC], [], time.monotonic() + budget
    while not rounds or time.monotonic() < end:
        rounds.append([run(script, folder, {"NVCC": c, "SNVCC_GPUS": "9.0"}) for c in compilers])
    nvcc, threaded, snvcc = (median(seconds for seconds, _ in runs) for runs in zip(*rounds))
    memory = [max(peak for _, peak in runs) for runs in zip(*rounds)]
    cells = [f"{seconds:.2f}" for seconds in (nvcc, threaded, snvcc)]
    cells += [
        f"{nvcc / snvcc:.2f}",
        f"{threaded / snvcc:.2f}",
        " / ".join(f"{m:.0f}" for m in memory),
        str(len(rounds)),
    ]
    print(f"| {name} | {' | '.join(cells)} |", flush=True)
    return nvcc / snvcc, threaded / snvcc


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("-k", default="", metavar="REGEX", help="only the builds that match")
    parser.add_argument("--seconds", type=float, default=7, help="to repeat each build for")
    parser.add_argument("--own", type=Path, help="a file of 'name: command' lines, using $NVCC")
    args = parser.parse_args()
    builds, limits = BUILDS, LIMITS
    if args.own:
        builds, limits = dict(x.split(": ", 1) for x in args.own.read_text().splitlines()), {}
    print(
        f"| Build, {CPUS} CPUs | nvcc, s | -t0, s | snvcc, s | x nvcc | x -t0 | Peak MiB | Runs |"
    )
    print("|---|--:|--:|--:|--:|--:|--:|--:|")
    with tempfile.TemporaryDirectory() as tmp:
        write_project(Path(tmp))
        run([SNVCC, "main.cu"], tmp)  # fills the page cache and snvcc's own
        chosen = [(name, script) for name, script in builds.items() if re.search(args.k, name)]
        ratios = [compare(name, script, tmp, args.seconds) for name, script in chosen]
        if ratios:
            means = " | ".join(f"**{geometric_mean(column):.2f}**" for column in zip(*ratios))
            print(f"| **Geometric mean** | | | | {means} | | |")
        for name, script in limits.items():
            if re.search(args.k, name):
                compare(name, script, tmp, args.seconds)


if __name__ == "__main__":
    main()

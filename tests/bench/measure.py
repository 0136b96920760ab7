"""Timing and peak memory of whole process trees, for the benchmarks."""

import os
import statistics
import subprocess
import threading
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
SNVCC = str(Path(os.environ.get("SNVCC", ROOT / "build/snvcc")).resolve())


def tree_memory(root):
    """Resident MiB that is not shared file pages, of a process and all below it."""
    total, pending = 0, [root]
    while pending:
        pid = pending.pop()
        try:
            fields = Path(f"/proc/{pid}/statm").read_text().split()
            total += int(fields[1]) - int(fields[2])
            for task in os.listdir(f"/proc/{pid}/task"):
                pending += Path(f"/proc/{pid}/task/{task}/children").read_text().split()
        except (OSError, IndexError):
            continue
    return total * os.sysconf("SC_PAGE_SIZE") / 2**20


def run(script, cwd, env=None):
    """Seconds, and peak MiB."""
    start, peak, done = time.perf_counter(), [0.0], threading.Event()
    process = subprocess.Popen(
        script,
        shell=isinstance(script, str),
        cwd=cwd,
        env={**os.environ, **(env or {})},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    )

    def sample():
        while not done.wait(0.04):
            peak[0] = max(peak[0], tree_memory(process.pid))

    sampler = threading.Thread(target=sample)
    sampler.start()
    output = process.communicate()[0]
    seconds = time.perf_counter() - start
    done.set()
    sampler.join()
    if process.returncode:
        raise SystemExit(f"{script}: status {process.returncode}\n{output.decode()[-2000:]}")
    return seconds, peak[0]


def medians(runs, repeats):
    """The median time of each callable. They take turns, so that drift hits all alike."""
    rounds = [[each() for each in runs] for _ in range(repeats)]
    return [statistics.median(times) for times in zip(*rounds)]

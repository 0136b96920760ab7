"""ccache and sccache, with their default settings, in front of snvcc and behind it."""

import json
import socket
import subprocess
import time

import pytest
from support import SNVCC, images, need_tools

SOURCE = '#include "a.h"\n__global__ void k(int *p) { *p = 1; }\n'
HEADER = '#ifndef __CUDA_ARCH__\nconst char *word = "%s";\n#endif\n'
RULE = "- {name: mine, why: x, action: rewrite, match: [-DMINE], to: -lineinfo}\n"


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


@pytest.fixture(params=["ccache", "sccache"])
def cache(box, request):
    need_tools(request.param)
    box.write({"a.cu": SOURCE, "a.h": HEADER % "first", "mine.yaml": RULE})
    time.sleep(1.1)  # ccache does not trust a header that is brand new
    box.env.update(XDG_CACHE_HOME=str(box.home), SCCACHE_SERVER_PORT=str(free_port()))
    if request.param == "sccache":
        box.sh("sccache --start-server >/dev/null 2>&1")
    yield request.param
    if request.param == "sccache":
        box.run("sccache", "--stop-server")


def hits(box, cache, **env):
    if cache == "sccache":
        stats = json.loads(box.run(cache, "--show-stats", "--stats-format=json").stdout)["stats"]
        return stats["cache_hits"]["counts"].get("CUDA", 0) + stats["cache_hits"]["counts"].get(
            "C/C++", 0
        )
    stats = dict(
        line.split() for line in box.run(cache, "--print-stats", **env).stdout.splitlines()
    )
    return int(stats["direct_cache_hit"]) + int(stats["preprocessed_cache_hit"])


@pytest.mark.parametrize("place", ["front", "behind", "under-exec"])
def test_hits_only_when_nothing_changed(box, cache, place):
    command, base = {
        "front": ([cache, SNVCC], {}),
        "behind": ([SNVCC], {"SNVCC_LAUNCHER": cache}),
        "under-exec": ([SNVCC, "--exec", cache, "nvcc"], {}),
    }[place]

    def build(**env):
        """The object, and whether it came from the cache."""
        before = hits(box, cache)
        (box / "a.o").unlink(missing_ok=True)
        box.run(
            *command, "-arch=sm_80", "-Wall", "-DMINE", "-c", "a.cu", "-o", "a.o", **base, **env
        )
        return images(box / "a.o"), hits(box, cache) > before

    for_90, for_120 = ({"sm_80", "compute_80", f"sm_{sm}", f"compute_{sm}"} for sm in (90, 120))
    assert build() == (for_90, False)
    assert build() == (for_90, True)
    assert build(SNVCC_GPUS="12.0") == (for_120, False)
    assert build() == (for_90, True)
    assert build(SNVCC_TARGETS="keep") == ({"sm_80", "compute_80"}, False)
    assert build(SNVCC_RULES=box / "mine.yaml") == (for_90, False)
    if place == "front":
        box.write({"a.h": HEADER % "second"})
        assert build() == (for_90, False) and b"second" in (box / "a.o").read_bytes()


@pytest.fixture
def redis(box):
    need_tools("redis-server", "ccache")
    port = free_port()
    command = ["redis-server", "--bind", "127.0.0.1", "--port", str(port), "--save", ""]
    with subprocess.Popen(command, cwd=box.home, stdout=subprocess.PIPE, text=True) as server:
        assert any("Ready to accept" in line for line in server.stdout)
        yield f"redis://127.0.0.1:{port}"
        server.terminate()


@pytest.mark.parametrize(
    "command", [["ccache", SNVCC], ["env", "SNVCC_LAUNCHER=ccache", SNVCC]], ids=["front", "behind"]
)
def test_checkouts_share_a_redis_cache(box, redis, command):
    def hits_in_new_checkout(name, gpus):
        box.write({f"{name}/a.cu": SOURCE, f"{name}/a.h": HEADER % "first"})
        env = {"CCACHE_DIR": box.home / name, "CCACHE_REMOTE_STORAGE": redis, "SNVCC_GPUS": gpus}
        box.run(*command, "-arch=sm_35", "-Wall", "-c", "a.cu", "-o", "a.o", cwd=name, **env)
        assert f"sm_{gpus.replace('.', '')}" in images(box / name / "a.o")
        return hits(box, "ccache", **env)

    assert hits_in_new_checkout("first", "9.0") == 0
    assert hits_in_new_checkout("second", "9.0") == 1
    assert hits_in_new_checkout("other-gpu", "8.6") == 0

import pytest
from support import NVCC, Box


def pytest_sessionstart():
    if not NVCC:
        pytest.exit("these tests need nvcc on PATH: run them with `make test`", 1)


@pytest.fixture(scope="session")
def shared_cache(tmp_path_factory):
    return tmp_path_factory.mktemp("cache")


@pytest.fixture
def box(tmp_path, shared_cache):
    return Box(tmp_path, shared_cache)


def pytest_unconfigure(config):
    reporter = config.pluginmanager.get_plugin("terminalreporter")
    if reporter and not hasattr(config, "workerinput"):
        passed, failed, errors, skipped = (
            len(reporter.stats.get(kind, [])) for kind in ("passed", "failed", "error", "skipped")
        )
        print(f"{passed} passed, {failed + errors} failed, {skipped} skipped")

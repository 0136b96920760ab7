"""Runs the C unit tests, which were built beside the snvcc under test."""

from pathlib import Path

import pytest
from support import ROOT, SNVCC, TESTS


@pytest.mark.parametrize("name", sorted(path.stem for path in TESTS.glob("unit/*_test.c")))
def test_unit(box, name):
    program = Path(SNVCC).parent / "unit" / name
    if not program.exists():
        pytest.skip("not built: make units")
    assert "PASSED" in box.run(str(program), cwd=ROOT, PATH="/none").stderr

"""Each test here runs for every release's folder."""

import json
import shutil
from pathlib import Path

import pytest

from support.programs import BUILD


@pytest.fixture(scope="session", params=sorted(Path(__file__).parent.glob("[0-9]*")),
                ids=lambda folder: folder.name)
def release(request):
    return request.param


@pytest.fixture(scope="session")
def expected(release):
    return json.loads((release / "expected.json").read_text(encoding="utf-8"))


@pytest.fixture
def parlor(parlor, release):
    """With a copy of the release's home folder."""
    shutil.copytree(release / "home", parlor.home)
    parlor.program = BUILD / "bin" / "parlor-server"
    return parlor

import pytest

from support.programs import BUILD


@pytest.fixture
def parlor(parlor):
    parlor.program = BUILD / "bin" / "parlor-server"  # it starts sooner
    return parlor

import pytest


@pytest.fixture
def parlor(parlor):
    """With no graphics to load, it starts in a third of the time."""
    parlor.program = parlor.program.with_name("parlor-server")
    return parlor

import pytest

from support.programs import Engine


@pytest.fixture
def engine(parlor):
    with Engine(parlor, "san_juan") as running:
        yield running

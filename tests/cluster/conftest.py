"""Fixtures for the tests of a cluster."""

import pytest

from server.conftest import endings, launch, parlor  # noqa: F401
from support.nats import Nats, in_time
from support.server import Server


@pytest.fixture(scope="module")
def nats(tmp_path_factory):
    """Three nodes, for all tests of a file."""
    with Nats(tmp_path_factory.mktemp("nats")) as running:
        yield running


@pytest.fixture
def start_nats(tmp_path, endings):  # noqa: F811
    return lambda *arguments: endings.enter_context(Nats(tmp_path / "nats", *arguments))


@pytest.fixture
def serve(parlor, endings):  # noqa: F811
    """All of a test's servers share one database."""
    def start(url, ready=True, **options):
        server = endings.enter_context(Server(
            parlor, cluster=url, **{"max_request_rate": 10000, "move_time": 20, **options}))
        if ready:
            in_time(lambda: server.request("/healthz")[0] == 200)
        return server
    return start

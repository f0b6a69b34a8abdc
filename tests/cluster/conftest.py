"""Fixtures for the tests of a cluster."""

import itertools

import pytest

from cluster.programs import Background
from server.conftest import endings, launch, parlor  # noqa: F401
from support.nats import Nats
from support.programs import BUILD, Parlor
from support.server import Server
from support.waiting import eventually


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
        try:
            eventually(lambda: not ready or server.request("/healthz")[0] == 200)
        except AssertionError:
            pytest.fail(f"the server never became ready: {server.log}")
        return server
    return start


@pytest.fixture
def run(parlor, endings):  # noqa: F811
    return lambda *arguments: endings.enter_context(Background(parlor, *arguments))


@pytest.fixture
def hire(tmp_path, endings):  # noqa: F811
    """A worker with a home and a folder for temporary files of its own."""
    numbers = itertools.count()

    def start(url, *flags):
        own = Parlor(tmp_path / f"worker {next(numbers)}")
        own.home.mkdir()
        own.program, own.env["TMPDIR"] = BUILD / "bin" / "parlor-server", str(own.home)
        return endings.enter_context(
            Background(own, "worker", "--cluster", url, "--jobs", 1, *flags))
    return start

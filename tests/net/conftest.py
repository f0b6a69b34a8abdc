"""Fixtures for the transport's tests."""

import pytest

from support.wire import Echo, make_certificate


@pytest.fixture
def serve():
    servers = []

    def start(**options):
        servers.append(Echo(**options))
        return servers[-1]

    yield start
    for server in servers:
        server.stop()


@pytest.fixture(scope="module")
def echo():
    """Shared by the tests that need no limits of their own."""
    server = Echo(connections_per_address=1000, requests_per_second=10000)
    yield server
    server.stop()


@pytest.fixture(scope="session")
def certificate(tmp_path_factory):
    return make_certificate(tmp_path_factory.mktemp("tls"))

"""Fixtures for the tests of rooms."""

from contextlib import ExitStack

import pytest

from server.cups import Cup
from server.guests import Guest
from server.players import Player
from support.programs import BUILD
from support.server import Server


@pytest.fixture
def parlor(parlor):
    parlor.program = BUILD / "bin" / "parlor-server"
    return parlor


@pytest.fixture
def endings():
    with ExitStack() as stack:
        yield stack
        # First, or each server would wait for them to hear its last words.
        Guest.close_all()


@pytest.fixture
def serve(parlor, endings):
    """Tests ask faster than people do, and wait less for bots."""
    usual = {"max_request_rate": 10000, "move_time": 20}
    return lambda *flags, **options: endings.enter_context(
        Server(parlor, *flags, **{**usual, **options}))


@pytest.fixture
def server(serve):
    return serve()


@pytest.fixture
def launch(tmp_path, endings):
    """Starts a command for a player, who has a home folder of their own."""
    return lambda name, *arguments, **options: endings.enter_context(
        Player(tmp_path / name, *arguments, "--name", name, **options))


@pytest.fixture
def hold(tmp_path, endings):
    return lambda *arguments, **options: endings.enter_context(
        Cup(tmp_path / "the cup’s home", *arguments, **options))

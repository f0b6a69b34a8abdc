"""Soccar through a real server and a slow line. A busy machine makes inputs late, so these wait for
a stretch that shows what they look for. measure.py takes the figures over a fixed time."""

from contextlib import ExitStack

import pytest

from netcode.remote import ROUND_TRIPS_MS, Player, SlowLine
from support.programs import Parlor
from support.server import Server


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(Parlor(tmp_path_factory.mktemp("server"))) as running:
        yield running


@pytest.fixture(scope="module")
def join(server, tmp_path_factory):
    with ExitStack() as stack:
        def connect(name, code, round_trip_ms, look=""):
            line = stack.enter_context(SlowLine(server.port, round_trip_ms))
            player = stack.enter_context(
                Player(tmp_path_factory.mktemp(name), f"{code}@{line.address}", look))
            player.line = line
            return player

        yield connect


@pytest.fixture(scope="module", autouse=True)
def one_of_six(server, join):
    """Plays on beside the other tests."""
    player = join("Cy", server.open_room("soccar", seats=6), 200)
    player.until(lambda seen: seen["present"])
    player.tell({"type": "setup", "bots": ["easy"] * 5})
    player.tell("chase")
    return player


def alone(server, join, style, round_trip_ms):
    code = server.open_room("soccar", seats=1, options={"mode": "freeplay"})
    player = join(style, code, round_trip_ms)
    player.tell(style)
    return player


def test_the_own_car_answers_in_the_same_frame(server, join):
    player = alone(server, join, "hop", max(ROUND_TRIPS_MS))
    player.until(lambda seen: seen["answers"] > 0)
    player.leave()


def test_a_car_alone_is_not_corrected_and_keeps_the_ball_out(server, join):
    players = {ms: alone(server, join, "chase", ms) for ms in ROUND_TRIPS_MS}
    for round_trip_ms, player in players.items():
        clean, contact_ticks = 0, 0

        def has_had_a_clean_stretch(seen):
            nonlocal clean, contact_ticks
            assert seen["drawn_depth"] <= 1
            clean = 0 if seen["corrections"] else clean + seen["snapshots"]
            contact_ticks += seen["contact_ticks"]
            return clean > 100 and contact_ticks > 0

        assert player.until(has_had_a_clean_stretch)["ping_ms"] > round_trip_ms - 20
        player.leave()


def test_a_match_with_a_player_who_drops_and_returns(server, join):
    code = server.open_room("soccar", seats=2)
    ada, bob = join("Ada", code, 60, look="topper=crown"), join("Bob", code, 120, look="flame=ice")
    her_seat, his_seat = (player.until(lambda seen: seen.get("playing"))["seat"]
                          for player in (ada, bob))
    assert "topper=crown" in bob.report()["looks"][her_seat]
    assert "flame=ice" in ada.report()["looks"][his_seat]

    # Neither has touched the controls, so only a bot can be moving his car.
    assert ada.report()["speeds"][his_seat] < 10
    bob.line.cut()
    ada.until(lambda seen: seen["speeds"][his_seat] > 500)
    bob.until(lambda seen: not seen["present"])
    bob.line.is_up = True
    assert bob.until(lambda seen: seen["connections"] == 2)["seat"] == his_seat

    # While the bot still drove, his own inputs would be corrected all the time.
    bob.tell("chase")
    bob.until(lambda seen: seen["playing"] and seen["snapshots"] > 20 and not seen["corrections"],
              every=1)

    bob.tell({"type": "concede"})
    for player in (ada, bob):
        player.until(lambda seen: seen["finished"])
    ticks = server.room(code)["moves"]
    assert ticks > 0 and ada.leave() == bob.leave() == [ticks]


def test_three_a_side_fits_in_16_kb_a_second(one_of_six):
    one_of_six.until(lambda seen: seen.get("playing") and sorted(seen["speeds"])[3] > 300)
    before = one_of_six.line.received
    snapshots = 0
    while snapshots < 30:
        snapshots += one_of_six.until(lambda seen: seen["snapshots"])["snapshots"]
    assert 0 < (one_of_six.line.received - before) / snapshots * 30 <= 16000
    one_of_six.leave()

"""All that a seat and a spectator are sent, in two runs that differ only in what they may not know.

Both runs start from one stored match, whose position is edited while the server is stopped.
"""

import json
import re
import sqlite3
from contextlib import closing
from copy import deepcopy

import pytest

from server.guests import Guest, seat_guests
from support.programs import Engine

CLOCKS = re.compile(rb'"(left|awaited)_ms":\d+')


def store_position(server, position):
    with closing(sqlite3.connect(server.database)) as database, database:
        start = json.loads(database.execute("SELECT start FROM matches").fetchone()[0])
        database.execute("DELETE FROM actions")
        database.execute("UPDATE matches SET moves = 0, result = NULL, start = ?",
                         (json.dumps({**start, "position": position}),))


def record(server, code, tokens, position, choose, moves):
    """The frames for seat 0, a spectator and seat 1, up to a concession and with its replay."""
    server.stop()
    store_position(server, position)
    server.start()
    guests = [Guest(server, code, "", token=token) for token in tokens]
    watcher = Guest(server, code, "Watcher", spectator=True, new_token="w" * 32)
    for _ in range(moves):
        mover = guests[max(guests[1].catch_up()["update"]["to_act"])]
        mover.await_turn()
        mover.act(choose(mover.update["legal"]))
    guests[0].send("concede")
    listeners = guests[0], watcher, guests[1]
    for guest in listeners:
        guest.until("over")
    return [[(kind, CLOCKS.sub(b"", payload)) for kind, payload in guest.frames]
            for guest in listeners]


def other_dice(state):
    dice = state["players"][1]["dice"]
    dice[:] = [die % 6 + 1 for die in dice]


def other_offer(state):
    player = state["players"][1]
    player["offer"] = [name for name in ("reroll", "polish", "lucky", "twin", "peek", "shake")
                       if name not in player["offer"]][:3]


def other_hand(state):
    hand, supply = state["players"][1]["hand"], state["supply_pile"]
    hand[:], supply[:len(hand)] = supply[:len(hand)], hand[:]


def other_deck(state):
    state["deck"][-10:] = reversed(state["deck"][-10:])


def first(legal):
    return legal[0]


def never_build(legal):
    """Building would show a card. Keeping and discarding do not."""
    return next(action for action in ("pass", "role councillor", "role builder", *legal)
                if action in legal)


@pytest.mark.parametrize("game, options, change, choose, moves, seat_1_knows", [
    ("liars_dice", {"boosters": False}, other_dice, first, 12, True),
    ("liars_dice", {}, other_offer, first, 1, True),
    ("san_juan", {}, other_hand, never_build, 60, True),
    ("bonsai", {}, other_deck, first, 20, False),
], ids=["dice", "boosters", "hand", "deck"])
def test_no_byte_depends_on_a_secret(server, parlor, game, options, change, choose, moves,
                                     seat_1_knows):
    with Engine(parlor, game) as engine:
        engine("new", seats=2, seed=3, options=options)
        position = engine.state()
    changed = deepcopy(position)
    change(changed)
    code, guests = seat_guests(server, game, **options)
    runs = [record(server, code, [guest.token for guest in guests], start, choose, moves)
            for start in (position, changed)]
    for listener, (one, other) in enumerate(zip(*runs)):
        assert one[-1] != other[-1], "the replay reveals it"
        assert sum(b'"type":"update"' in payload for _, payload in one) > moves // 2
        if listener == 2 and seat_1_knows:
            assert one[:-1] != other[:-1], "the comparison sees a secret that is sent"
        else:
            assert one[:-1] == other[:-1]

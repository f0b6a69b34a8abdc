"""docs/protocol.md: its client plays, and it names all that the server says; and server.md."""

import json
import re
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from server.guests import TURN_BASED, seat_bidders
from support.programs import ROOT

MANUAL = (ROOT / "docs" / "protocol.md").read_text()


@pytest.mark.parametrize("game", TURN_BASED)
def test_its_client_plays_to_the_end(server, launch, game):
    code = server.open_room(game, seats=2)
    bot = launch("Bo", "join", server.invitation(code), "--bot", "easy", "--move-time", 5, "--json")
    client = re.search(r"```python\n(.*?)```", MANUAL, re.S)[1]
    printed = subprocess.run([sys.executable, "-c", client, server.url, code, "Ada"], check=True,
                             stdout=subprocess.PIPE, timeout=120, env={"no_proxy": "*"}).stdout
    outcome = bot.outcome()
    assert json.loads(printed) == {key: outcome[key] for key in ("winners", "scores", "moves")}
    assert server.room(code)["moves"] == outcome["moves"] and outcome["conceded"] == []


def test_it_has_every_error_code_and_the_client_words_each():
    source = "".join(path.read_text() for path in (ROOT / "core" / "server").glob("*.c"))
    codes = set(re.findall(r'parlor_guest_(?:refuse|dismiss)\w*\([^";]*"(\w+)"', source))
    assert len(codes) > 10 and not [code for code in codes if f"`{code}`" not in MANUAL]
    client = "".join(path.read_text() for path in (ROOT / "core" / "client").glob("*.c"))
    documented = re.findall(r"^\| `(\w+)`", MANUAL.split("## Error codes")[1], re.M)
    assert not [code for code in {*codes, *documented} if f'"{code}"' not in client]


def test_old_matches_are_pruned_while_the_server_runs(server):
    prune = re.search(r'"(DELETE FROM.*?)"', (ROOT / "docs" / "server.md").read_text(), re.S)[1]
    _, guests = seat_bidders(server)
    guests[0].act("bid 1 2")
    guests[0].send("concede")
    for guest in guests:
        guest.until("over")
        guest.send("rematch")
    mover, = (guest for guest in guests if guest.until("update")["legal"])
    with closing(sqlite3.connect(server.database, isolation_level=None)) as database:
        database.execute("PRAGMA foreign_keys = ON")
        assert database.execute(prune).rowcount == 0
        database.execute("UPDATE matches SET updated_ms = 0")
        assert database.execute(prune).rowcount == 1
        mover.act("bid 1 3")
        assert database.execute("SELECT action FROM actions").fetchall() == [("bid 1 3",)]

"""Saved matches that start from a position."""

import json
import sqlite3
from contextlib import closing


def save_position(parlor, game, seats, position, bot="easy", **options):
    """Stores a match with a person in seat 0, for `play GAME --continue`."""
    settings = [word for item in options.items()
                for word in ("--set", f"{item[0]}={json.dumps(item[1])}")]
    parlor.run("play", game, *[bot] * (seats - 1), "--text", "--seed", 1, *settings)
    with closing(sqlite3.connect(parlor.home / "parlor.db")) as database, database:
        match, text = database.execute("SELECT max(id), start FROM matches").fetchone()
        start = {**json.loads(text), "position": position,
                 "seats": [{}] + [{"bot": bot}] * (seats - 1)}
        database.execute("DELETE FROM actions WHERE match_id = ?", (match,))
        database.execute("UPDATE matches SET moves = 0, start = ? WHERE id = ?",
                         (json.dumps(start, separators=(",", ":")), match))


def stored_actions(parlor, seat):
    """The seat's actions in the latest match."""
    with closing(sqlite3.connect(parlor.home / "parlor.db")) as database:
        return [action for action, in database.execute(
            "SELECT action FROM actions WHERE seat = ? AND match_id = (SELECT max(id) FROM matches)"
            " ORDER BY number", (seat,))]

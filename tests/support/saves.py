"""Saved matches that start from a position."""

import json
import sqlite3
from contextlib import closing


def save_position(parlor, game, seats, position, bot="easy", **options):
    """Stores a match with a person in seat 0, for `play GAME --continue`."""
    settings = [f"--set={name}={value}" for name, value in options.items()]
    parlor.run("play", game, *[bot] * (seats - 1), "--text", "--seed", 1, *settings)
    with closing(sqlite3.connect(parlor.database)) as database, database:
        match, text = database.execute("SELECT max(id), start FROM matches").fetchone()
        start = {**json.loads(text), "position": position,
                 "seats": [{}] + [{"bot": bot}] * (seats - 1)}
        database.execute("DELETE FROM actions WHERE match_id = ?", (match,))
        database.execute("UPDATE matches SET moves = 0, start = ? WHERE id = ?",
                         (json.dumps(start, separators=(",", ":")), match))


def stored_actions(parlor, seat=None):
    """Those of the latest match: a seat's, or all."""
    with closing(sqlite3.connect(parlor.database)) as database:
        return [action for action, in database.execute(
            "SELECT action FROM actions WHERE seat = coalesce(?, seat)"
            " AND match_id = (SELECT max(id) FROM matches) ORDER BY number", (seat,))]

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


def run_sql(parlor, statement, *values):
    with closing(sqlite3.connect(parlor.database, timeout=60)) as database, database:
        return database.execute(statement, values).fetchall()


def record_replays(parlor, folder, count, game="liars_dice", *more):
    parlor.run("match", game, "random", "random", "--games", count, "--seed", 1, "--record", folder,
               *more)
    return sorted(folder.iterdir())


def repeat_match(parlor, match, count):
    """Stores copies of it, each a minute older than the last."""
    (last,), = run_sql(parlor, "SELECT max(id) FROM matches")
    run_sql(parlor,
            "WITH RECURSIVE copies (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copies LIMIT ?2) "
            "INSERT INTO matches (game, started_ms, updated_ms, start, moves, result) "
            "SELECT game, started_ms - n * 60000, updated_ms - n * 60000, start, moves, result "
            "FROM matches, copies WHERE id = ?1", match, count)
    run_sql(parlor, "INSERT INTO actions (match_id, number, seat, action) "
                    "SELECT id, number, seat, action FROM matches CROSS JOIN actions "
                    "WHERE id > ?2 AND match_id = ?1", match, last)

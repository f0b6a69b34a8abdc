"""The settings table of a home folder."""

import time

from support.saves import run_sql
from support.window import PATIENCE


def stored(parlor, owner="parlor"):
    return dict(run_sql(parlor, "SELECT key, value FROM settings WHERE owner = ?", owner))


def store(parlor, owner="parlor", **values):
    if not parlor.database.exists():
        parlor.run("play", "liars_dice", "easy", "--text", "--seed", 1)
        run_sql(parlor, "DELETE FROM actions")
        run_sql(parlor, "DELETE FROM matches")
    for key, value in values.items():
        run_sql(parlor, "INSERT OR REPLACE INTO settings VALUES (?, ?, ?)", owner, key, value)


def wait_until_stored(parlor, owner="parlor", **values):
    deadline = time.monotonic() + PATIENCE
    while not values.items() <= stored(parlor, owner).items():
        assert time.monotonic() < deadline, stored(parlor, owner)
        time.sleep(0.02)

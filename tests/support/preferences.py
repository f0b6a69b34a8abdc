"""The settings table of a home folder."""

from support.saves import run_sql
from support.waiting import eventually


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
    eventually(lambda: values.items() <= stored(parlor, owner).items(),
               lambda: stored(parlor, owner))

"""Watches tournaments from outside."""

import contextlib
import csv
import sqlite3
import subprocess

from support.waiting import eventually


def read_rows(path):
    with path.open(newline="", encoding="utf-8") as file:
        return list(csv.DictReader(file))


def stored_games(parlor):
    if not parlor.database.exists():
        return 0
    with contextlib.closing(sqlite3.connect(parlor.database)) as database:
        try:
            return database.execute("SELECT count(*) FROM tournament_games").fetchone()[0]
        except sqlite3.OperationalError:
            return 0


@contextlib.contextmanager
def running(parlor, *line, **options):
    """Gives the process once it has stored a game of its own."""
    before = stored_games(parlor)
    process = parlor.start(*line, stdout=subprocess.PIPE, **options)
    try:
        eventually(lambda: stored_games(parlor) != before or process.poll())
        assert not process.poll()
        yield process
    finally:
        process.kill()
        process.communicate()

"""Watches tournaments from outside."""

import contextlib
import csv
import sqlite3
import subprocess
import time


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
        deadline = time.monotonic() + 60
        while stored_games(parlor) == before:
            assert not process.poll() and time.monotonic() < deadline
            time.sleep(0.01)
        yield process
    finally:
        process.kill()
        process.communicate()

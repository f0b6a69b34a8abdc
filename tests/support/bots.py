"""Writes bots, as a modder would, and finds the processes that run them."""

from pathlib import Path

FIRST_LEGAL = "return { act = function(turn) return turn.legal[1] end }\n"


def write_bot(folder, body, name="bot.lua", before=""):
    """A bot whose `act` has that body, from line 2 on if there is nothing before it."""
    path = folder / name
    path.write_text(
        f"{before}return {{ act = function(turn)\n{body}\nreturn turn.legal[1] end }}\n")
    return path


def children(pid):
    found = []
    for task in Path(f"/proc/{pid}/task").iterdir():
        try:
            found += map(int, (task / "children").read_text().split())
        except OSError:
            pass
    return found


def is_running(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(") ")[2][0] != "Z"
    except OSError:
        return False

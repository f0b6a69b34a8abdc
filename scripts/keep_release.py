#!/usr/bin/python3
"""Writes tests/released/VERSION/: what this release stores, and its public headers.

Usage: scripts/keep_release.py [--again]

It needs the test build. The plugin and the Lua bot are those in the folder, or else the latest
release's. --again writes a folder anew, which is only for one that has not been released."""

import importlib
import json
import os
import re
import shutil
import sqlite3
import subprocess
import sys
import tempfile
import urllib.request
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[1]
BUILD = Path(os.environ.get("PARLOR_BUILD", ROOT / "build" / "test"))
PARLOR = BUILD / "bin" / "parlor-server"
RELEASES = ROOT / "tests" / "released"
OPTIONS = {
    "bonsai": ["goals=brown,green,pink"],
    "fish": ["hand=2"],
    "liars_dice": ["wild_ones=true", "dice=3"],
    "san_juan": ["edition=2", "new_buildings=true", "draft_start=true"],
    "soccar": ["minutes=1"],
}
TOKEN = "a seat's token, of at least 32 characters"
CUP = ["--tournament", "liars_dice", "--games", "2"]
PATIENCE = 60

websocket = importlib.import_module("websocket")  # which has no types


def run(*command: object) -> str:
    return subprocess.run(list(map(str, command)), check=True, stdout=subprocess.PIPE,
                          encoding="utf-8").stdout


def ask(*arguments: object) -> Any:
    return json.loads(run(PARLOR, *arguments, "--json"))


class Guest:
    def __init__(self, address: str, code: str, **hello: object) -> None:
        self.socket = websocket.create_connection(f"ws://{address}/ws/{code}", timeout=PATIENCE)
        self.send("hello", **hello)

    def send(self, kind: str, **members: object) -> None:
        self.socket.send(json.dumps({"type": kind, **members}))

    def until(self, kind: str, having: str = "type") -> Any:
        while True:
            message = json.loads(self.socket.recv())
            assert message["type"] != "error", message
            if message["type"] == kind and message[having]:
                return message


def request(address: str, path: str, body: object = None) -> Any:
    data = None if body is None else json.dumps(body).encode()
    order = urllib.request.Request(f"http://{address}{path}", data,
                                   {"Content-Type": "application/json"})
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with opener.open(order, timeout=PATIENCE) as answer:
        return json.load(answer)


@contextmanager
def serving(pattern: str, *flags: str) -> Iterator[re.Match[str]]:
    """Gives what it finds in the server's first lines. The server ends as in a power cut."""
    with subprocess.Popen([PARLOR, "serve", "--listen", "127.0.0.1:0", *flags], encoding="utf-8",
                          stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            assert server.stdout
            yield next(filter(None, (re.search(pattern, line) for line in server.stdout)))
        finally:
            server.kill()


def play_in_a_room(address: str, game: str) -> Any:
    """It is left at the guest's third move."""
    code = request(address, "/api/rooms", {"game": game, "seats": 2})["code"]
    guest = Guest(address, code, name="Guest", new_token=TOKEN)
    guest.send("setup", bots=["easy"])
    answered = -1
    while (update := guest.until("update", "legal"))["move"] < 2:
        if update["move"] > answered:
            answered = update["move"]
            guest.send("act", move=answered, action=update["legal"][0])
    return {"code": code, **{key: update[key] for key in ("move", "legal")}}


def keep_server() -> Any:
    with serving(r"127\.0\.0\.1:\d+") as found:
        address = found[0]
        rooms = {game: play_in_a_room(address, game)
                 for game in ("bonsai", "liars_dice", "san_juan")}
        lobby = request(address, "/api/rooms", {"game": "soccar", "options": {"minutes": 3}})
        request(address, "/api/v1/games", {"seed": "1234567890abcdef"})
        request(address, "/api/v1/games/1/roles/builder", {})
        served = request(address, "/api/v1/games/1")
    with serving(r"join (\w+)@(\S+)", *CUP) as found:
        code, address = found.groups()
        first, second = (Guest(address, code, name=name) for name in ("First", "Second"))
        second.until("start")
        second.send("concede")
        first.until("result")
        standings = request(address, f"/api/rooms/{code}/standings")["standings"]
    return {"token": TOKEN, "rooms": rooms, "lobby": lobby["code"], "served": served,
            "cup": {"flags": CUP, "code": code, "standings": standings}}


def keep_replays(folder: Path, scratch: Path) -> Any:
    plugin = scratch / "fish.so"
    run("cc", "-shared", "-fPIC", "-fvisibility=hidden", "-I", folder / "include",
        *(folder / "plugin").glob("*.c"), "-lm", "-o", plugin)
    results = {}
    for game, options in OPTIONS.items():
        bots = ["medium", "random", "medium"] if game == "fish" else ["medium", "easy"]
        run(PARLOR, "match", game, *bots, "--games", 1, "--seed", 1, "--effort", 1, "--plugin",
            plugin, "--record", scratch / game, *(f"--set={option}" for option in options))
        [recorded] = (scratch / game).iterdir()
        replay = shutil.copy(recorded, folder / "replays" / f"{game}.json")
        results[game] = ask("replay", replay, "--verify", "--plugin", plugin)
    return results


def keep_home(folder: Path) -> dict[str, Any]:
    helper = BUILD / "tests" / "released_home"
    run(helper, "write")
    _, unwanted = ask("history", "import", *(folder / "replays" / f"{game}.json"
                                             for game in ("bonsai", "liars_dice")))
    ask("history", "delete", unwanted["id"])
    tournament = ask("tournament", "liars_dice", "medium", "easy", "random", "--games", 2,
                     "--effort", 1, "--name", "kept")
    return {**json.loads(run(helper, "read")), "history": ask("history"),
            "deleted": ask("history", "deleted"),
            "tournament": {key: tournament[key] for key in ("games", "standings")}}


def copy_databases(home: Path, folder: Path) -> None:
    for database in [*home.glob("*.db"), *home.glob("*-routes")]:
        with closing(sqlite3.connect(database)) as connection:
            connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        shutil.copy(database, folder)


def prepare(folder: Path) -> None:
    if not folder.exists():
        latest = max(RELEASES.glob("[0-9]*"), key=lambda old: list(map(int, old.name.split("."))))
        shutil.copytree(latest, folder)
    elif sys.argv[1:] != ["--again"]:
        sys.exit(f"{folder} is there. Raise the version or, before its release, add --again.")
    for part in ("home", "include", "replays"):
        shutil.rmtree(folder / part, ignore_errors=True)
        (folder / part).mkdir()
    shutil.copytree(ROOT / "core" / "include", folder / "include", dirs_exist_ok=True)


def main() -> None:
    if sys.argv[1:] not in ([], ["--again"]):
        sys.exit(__doc__)
    folder = RELEASES / run(PARLOR, "--version").split()[-1]
    prepare(folder)
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        for variable in [key for key in os.environ if key.startswith("PARLOR_")]:
            del os.environ[variable]
        os.environ["PARLOR_HOME"] = str(scratch / "home")
        expected = {"replays": keep_replays(folder, scratch), **keep_home(folder),
                    "server": keep_server()}
        copy_databases(scratch / "home", folder / "home")
    lines = (f"{json.dumps(key)}: {json.dumps(value, ensure_ascii=False, separators=(',', ':'))}"
             for key, value in expected.items())
    (folder / "expected.json").write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")
    print(f"Wrote {folder}")


if __name__ == "__main__":
    main()

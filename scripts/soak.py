#!/usr/bin/python3
"""Runs a server on loopback while matches of every game start, end, are abandoned and lose their
connections. It fails if the server's memory, threads or descriptors grow. See docs/figures.md."""

import argparse
import contextlib
import json
import os
import random
import socket
import ssl
import statistics
import struct
import subprocess
import sys
import tempfile
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection
from pathlib import Path
from typing import Any, NamedTuple

import websocket  # type: ignore

Json = dict[str, Any]

ROOMS_AT_ONCE = {"turns": 2, "realtime": 1}  # of each game
LONGEST_STAY = 200  # seconds in one room
PATIENCE = 60
SERVER_FLAGS = ["--empty-time", "3", "--away-time", "1", "--turn-time", "5", "--move-time", "4"]
FATES = ["play"] * 5 + ["rematch", "concede", "leave", "abandon", "abandon"]
BOTS = ["random", "easy", "easy", "medium", "medium", "hard", "search"]
SHORT_MATCH = {"minutes": 1}
# A bot that stands in, or a match that ends, may overtake a message.
OVERTAKEN = {"stale_move", "not_playing", "not_your_turn", "cannot_concede", "not_ready", "playing"}


class Usage(NamedTuple):
    memory_mb: float
    threads: float
    descriptors: float


class Server:
    def __init__(self, program: Path, home: Path, tls: bool) -> None:
        self.program, self.log = program, home / "log"
        self.env = {**os.environ, "PARLOR_HOME": str(home)}
        self.tls: ssl.SSLContext | None = None
        flags = SERVER_FLAGS + (self.certify(home) if tls else [])
        with self.log.open("w") as log:
            self.process = subprocess.Popen([program, "serve", "--listen", "127.0.0.1:0", *flags],
                                            env=self.env, stdout=subprocess.PIPE, stderr=log)
        line = self.process.stdout.readline() if self.process.stdout else b""
        if not line:
            sys.exit(self.log.read_text())
        self.port = int(line.rsplit(b":", 1)[1])
        self.url = f"https://localhost:{self.port}" if tls else f"http://127.0.0.1:{self.port}"

    def certify(self, home: Path) -> list[str]:
        cert, key = str(home / "cert.pem"), str(home / "key.pem")
        subprocess.run(["openssl", "req", "-x509", "-newkey", "ec", "-pkeyopt",
                        "ec_paramgen_curve:prime256v1", "-nodes", "-subj", "/CN=localhost",
                        "-addext", "subjectAltName=DNS:localhost", "-out", cert, "-keyout", key],
                       check=True, capture_output=True)
        self.tls, self.env["SSL_CERT_FILE"] = ssl.create_default_context(cafile=cert), cert
        return ["--tls-cert", cert, "--tls-key", key]

    def connect(self) -> socket.socket:
        """Each time from another loopback address, since the server keeps a note of each."""
        source = f"127.1.{random.randrange(256)}.{random.randrange(1, 255)}"
        line = socket.create_connection(("127.0.0.1", self.port), PATIENCE, (source, 0))
        line.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
        return self.tls.wrap_socket(line, server_hostname="localhost") if self.tls else line

    def request(self, path: str, status: int = 200, body: Json | None = None) -> str:
        with contextlib.closing(HTTPConnection("localhost", self.port)) as connection:
            connection.sock = self.connect()
            connection.request("POST" if body else "GET", path, body and json.dumps(body) or None)
            response = connection.getresponse()
            text = response.read().decode()
        if response.status != status:
            raise RuntimeError(f"{path} answered {response.status}: {text}")
        return text

    def metric(self, name: str) -> float:
        return sum(float(line.split()[1]) for line in self.request("/metrics").splitlines()
                   if line.startswith(name))

    def usage(self) -> Usage:
        folder = Path(f"/proc/{self.process.pid}")
        pages = int((folder / "statm").read_text().split()[1])
        return Usage(pages * os.sysconf("SC_PAGESIZE") / 1e6, len(os.listdir(folder / "task")),
                     len(os.listdir(folder / "fd")))


class Soak:
    def __init__(self, server: Server) -> None:
        self.server, self.stopped = server, threading.Event()
        self.counts: Counter[str] = Counter()
        self.lock = threading.Lock()

    def count(self, what: str) -> None:
        with self.lock:
            self.counts[what] += 1


class Room:
    """Two people, a spectator, two of the server's bots, and in some a `parlor join --bot`."""

    def __init__(self, soak: Soak, game: Json) -> None:
        self.soak, self.game, self.fate = soak, game, random.choice(FATES)
        self.realtime = game["kind"] == "realtime"
        self.has_client = self.realtime or random.random() < 0.2
        self.bots = random.choices([bot for bot in BOTS if bot in game["bots"]], k=2)
        if self.fate == "concede":
            self.has_client, self.bots = False, []
        options = {option["name"]: SHORT_MATCH[option["name"]] for option in game["options"]
                   if option["name"] in SHORT_MATCH}
        order = {"game": game["id"], "options": options}
        self.code = json.loads(soak.server.request("/api/rooms", 201, order))["code"]
        self.cut_at = time.monotonic() + random.uniform(1, 20 if self.realtime else 4)
        self.ends_at = self.cut_at if self.fate == "abandon" else self.cut_at + LONGEST_STAY

    def is_deserted(self) -> bool:
        return self.soak.stopped.is_set() or time.monotonic() > self.ends_at

    def hold(self) -> None:
        server = self.soak.server
        self.soak.count("rooms")
        guests = [Guest(self, name) for name in ("Ada", "Bo", "Spectator")]
        client = subprocess.Popen(
            [server.program, "join", f"{self.code}@{server.url}", "--bot", "easy"], env=server.env,
            stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) if self.has_client else None
        try:
            with ThreadPoolExecutor() as pool:
                list(pool.map(Guest.stay, guests))
        finally:
            if client:
                client.kill()
                client.wait()
        server.request("/api/rooms/0000", 404)


class Guest:
    def __init__(self, room: Room, name: str) -> None:
        self.room, self.name, self.token = room, name, os.urandom(16).hex()
        self.id, self.inputs, self.answered = 0, 0, -1
        self.finished: set[str] = set()
        self.match, self.done, self.has_conceded = "", False, False
        self.enter()

    def enter(self) -> None:
        self.socket = websocket.WebSocket(skip_utf8_validation=True)
        self.socket.connect(f"ws://localhost/ws/{self.room.code}",
                            socket=self.room.soak.server.connect())
        self.send("hello", name=self.name, new_token=self.token, spectator=self.name == "Spectator")
        self.id = json.loads(self.socket.recv())["you"]
        self.socket.settimeout(0.5)
        self.drops_at = time.monotonic() + random.expovariate(1 / 10)
        self.room.soak.count("connections")

    def send(self, kind: str, **members: object) -> None:
        self.socket.send(json.dumps({"type": kind, **members}))

    def hear_room(self, message: Json) -> None:
        room = self.room
        if message["status"] == "lobby" and message["host"] == self.id:
            if sum(not member["spectator"] for member in message["members"]) < 2 + room.has_client:
                return
            if room.bots and not set(room.bots) & set(message["bots"]):
                self.send("setup", bots=room.bots)
            elif not message["obstacle"]:
                self.send("start")
        elif message["status"] == "finished":
            own = next(member for member in message["members"] if member["id"] == self.id)
            self.done = room.fate != "rematch" or len(self.finished) != 1
            if not self.done and not own["rematch"] and not own["spectator"]:
                self.send("rematch")

    def hear(self, message: Json) -> None:
        kind, soak = message["type"], self.room.soak
        if kind == "room":
            self.hear_room(message)
        elif kind == "start":
            self.match, self.answered, self.inputs = message["match"], -1, 0
        elif kind == "update" and message["legal"] and message["move"] != self.answered:
            self.answered = message["move"]
            time.sleep(random.uniform(0, 0.3))
            self.send("act", move=self.answered, action=random.choice(message["legal"]))
            if random.random() < 0.05:
                self.send("chat", text="Schönes Spiel, 好棋! " * random.randint(1, 9))
                soak.count("lines of chat")
        elif kind == "over" and self.match not in self.finished:
            self.finished.add(self.match)
            if self.name == "Ada":
                soak.count(f"matches of {self.room.game['id']} ended")
        elif kind == "error" and message["code"] not in OVERTAKEN | {"too_fast"}:
            raise RuntimeError(f"{self.name} in {self.room.code} was refused: {message}")

    def acknowledge(self, snapshot: bytes) -> None:
        """With no controls, so a bot drives for it."""
        number, tick = struct.unpack_from("<II", snapshot, 2)
        if number % 4 == 1:
            self.inputs += 1
            self.socket.send_binary(struct.pack("<BBIIIB", 1, 1, self.inputs, number, tick, 0))

    def meet_fate(self) -> None:
        fate = self.room.fate
        if self.name != "Bo" or not self.match or time.monotonic() < self.room.cut_at:
            return
        if fate == "concede" and not self.has_conceded:
            self.send("concede")
            self.has_conceded = True
        self.done |= fate == "leave"

    def stay(self) -> None:
        soak = self.room.soak
        while not self.done and not self.room.is_deserted():
            with contextlib.suppress(websocket.WebSocketTimeoutException):
                data = self.socket.recv()
                if isinstance(data, bytes):
                    self.acknowledge(data)
                else:
                    self.hear(json.loads(data))
            self.meet_fate()
            if self.match and not self.done and time.monotonic() > self.drops_at:
                self.socket.shutdown()
                soak.count("drops")
                time.sleep(random.uniform(0, 1.5))
                try:
                    self.enter()
                except websocket.WebSocketBadStatusException:  # All the others have gone.
                    return
        if self.done:
            self.send("leave")
        elif self.name == "Ada":
            soak.count("rooms abandoned")
        self.socket.shutdown()


def keep_playing(soak: Soak, game: Json) -> None:
    try:
        while not soak.stopped.is_set():
            Room(soak, game).hold()
    finally:
        soak.stopped.set()


def show(label: str, usage: Usage) -> Usage:
    print(f"{label:<14}{usage.memory_mb:10.1f}{usage.threads:9.0f}{usage.descriptors:13.0f}",
          flush=True)
    return usage


def watch(soak: Soak, minutes: float) -> list[Usage]:
    """The medians of each sixth of the time."""
    parts = []
    for part in range(1, 7):
        samples: list[Usage] = []
        while len(samples) < 100 and not soak.stopped.wait(minutes / 10):
            samples.append(soak.server.usage())
        if samples:
            parts.append(show(f"to minute {minutes * part / 6:.3g}",
                              Usage(*(statistics.median(row) for row in zip(*samples)))))
    return parts


def come_to_rest(server: Server, start: Usage) -> Usage:
    """GLib ends a pool's idle threads after 15 s."""
    deadline = time.monotonic() + PATIENCE
    while time.monotonic() < deadline and (server.metric("parlor_rooms{") or
                                           server.usage().threads > start.threads + 2):
        time.sleep(0.2)
    time.sleep(1)
    return server.usage()


def run(server: Server, minutes: float) -> list[str]:
    """What has grown."""
    soak = Soak(server)
    games = json.loads(subprocess.check_output([server.program, "games", "--json"], env=server.env))
    print(f"{'':<14}{'Memory, MB':>10}{'Threads':>9}{'Descriptors':>13}")
    start = show("at the start", server.usage())
    games = [game for game in games for _ in range(ROOMS_AT_ONCE[game["kind"]])]
    with ThreadPoolExecutor(len(games)) as pool:
        tables = [pool.submit(keep_playing, soak, game) for game in games]
        try:
            parts = watch(soak, minutes)
        finally:
            soak.stopped.set()
    for table in tables:
        table.result()
    end = show("at rest again", come_to_rest(server, start))
    for what, count in sorted(soak.counts.items()):
        print(f"{count:8} {what}")
    for name in ("parlor_actions_total", "parlor_ticks_total", "process_cpu_seconds_total"):
        print(f"{server.metric(name):8.0f} {name}")
    # Caches fill in the first 15 minutes, so a short run says nothing of memory. The pool of
    # the bots keeps two threads, and SQLite opens its journal's files late.
    grown = {"memory": minutes >= 30 and parts[-1].memory_mb > 1.1 * parts[2].memory_mb,
             "threads": end.threads > start.threads + 2,
             "descriptors": end.descriptors > start.descriptors + 2,
             "rooms": server.metric("parlor_rooms{") > 0}
    return [name for name, has_grown in grown.items() if has_grown]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=float, default=30)
    parser.add_argument("--tls", action="store_true", help="with a certificate made for the run")
    parser.add_argument("--program", type=Path, help="default: the build of scripts/play",
                        default=Path(__file__).resolve().parents[1] / "build/bin/parlor-server")
    arguments = parser.parse_args()
    if not arguments.program.is_file() or not arguments.minutes > 0:
        parser.error(f"it needs a built {arguments.program}, and more than 0 minutes")
    with tempfile.TemporaryDirectory(prefix="parlor-soak-") as home:
        server = Server(arguments.program, Path(home), arguments.tls)
        try:
            grown = run(server, arguments.minutes)
        finally:
            server.process.terminate()
            if server.process.wait() != 0:
                sys.exit(f"{server.log.read_text()[-8000:]}\nThe server failed.")
    if grown:
        sys.exit(f"These have grown: {', '.join(grown)}.")
    print("Nothing has grown.")


if __name__ == "__main__":
    main()

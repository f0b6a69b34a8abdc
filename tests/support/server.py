"""A running `parlor-server serve` on loopback."""

import http.client
import json
import signal
import ssl
import subprocess

from support.logged import Logged
from support.wire import PATIENCE


class Server(Logged):
    """It shares the home of the `Parlor` that it is given. An option such as `max_rooms=2` is the
    flag `--max-rooms 2`. Leaving a `with` block stops it."""

    def __init__(self, parlor, *arguments, env=None, **options):
        self.database = options.setdefault("db", parlor.home / "server.db")
        self.program = parlor.program.with_name("parlor-server")
        self.cert = options.get("tls_cert")
        self.env = {**parlor.env, **(env or {})}
        self.arguments = [str(word) for word in arguments]
        for name, value in options.items():
            self.arguments += ["--" + name.replace("_", "-"), str(value)]
        super().__init__()
        self.port = 0
        self.start()

    def __exit__(self, *failure):
        self.stop()

    def start(self):
        """After `kill` or `stop`, on the same port."""
        self.process = subprocess.Popen(
            [self.program, "serve", "--listen", f"127.0.0.1:{self.port}", *self.arguments],
            env=self.env, stdout=subprocess.PIPE, stderr=self.errors)
        with self.process.stdout as output:
            line = output.readline().decode()
        assert line.startswith("Listening on "), self.log
        self.port = int(line.rsplit(":", 1)[1])
        self.address = f"127.0.0.1:{self.port}"
        self.url = f"https://localhost:{self.port}" if self.cert else f"http://{self.address}"

    def kill(self):
        super().kill()
        assert self.process.returncode == -signal.SIGKILL, self.log

    def restart(self):
        self.kill()
        self.start()

    def stop(self):
        """With SIGTERM. The sanitizers report through its status."""
        if self.process.returncode == -signal.SIGKILL:
            return
        self.process.terminate()
        try:
            assert self.process.wait(PATIENCE) == 0, self.log
        finally:
            self.process.kill()

    def request(self, path, body=None, method=None, headers=(), source="127.0.0.1"):
        """The status and the answer, which is parsed if it is JSON. A body makes it a POST."""
        options = {"timeout": PATIENCE, "source_address": (source, 0)}
        if self.cert:
            connection = http.client.HTTPSConnection(
                "localhost", self.port, context=ssl.create_default_context(cafile=self.cert),
                **options)
        else:
            connection = http.client.HTTPConnection("127.0.0.1", self.port, **options)
        data = body if body is None or isinstance(body, bytes) else json.dumps(body).encode()
        try:
            connection.request(method or ("GET" if body is None else "POST"), path, data,
                               dict(headers))
            response = connection.getresponse()
            text = response.read().decode()
        finally:
            connection.close()
        is_json = text and "json" in response.getheader("Content-Type", "")
        return response.status, json.loads(text) if is_json else text

    def open_room(self, game="liars_dice", **order):
        """Returns its code."""
        status, room = self.request("/api/rooms", {"game": game, **order})
        assert status == 201, room
        return room["code"]

    def room(self, code):
        status, room = self.request(f"/api/rooms/{code}")
        assert status == 200, room
        return room

    def invitation(self, code):
        return f"{code}@{self.url}"

    def metrics(self):
        lines = self.request("/metrics")[1].splitlines()
        return {name: float(value)
                for name, value in (line.split() for line in lines if not line.startswith("#"))}

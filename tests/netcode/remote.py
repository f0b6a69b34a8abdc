"""Soccar players in processes of their own, and a slow line between them and a real server."""

import json
import queue
import random
import socket
import subprocess
import threading
import time
from contextlib import suppress

from support.programs import BUILD, Parlor
from support.wire import PATIENCE

ROUND_TRIPS_MS = (60, 120, 200)
JITTER = 0.01


def in_background(function, *arguments):
    threading.Thread(target=function, args=arguments, daemon=True).start()


class Delay:
    """One way of a line. It delivers in order, after half the round trip and the jitter."""

    def __init__(self, round_trip_ms, deliver):
        self.seconds = round_trip_ms / 2000
        self.waiting = queue.SimpleQueue()
        in_background(self.run, deliver)

    def put(self, data):
        """No bytes end it."""
        self.waiting.put((time.monotonic() + self.seconds + random.uniform(-JITTER, JITTER), data))

    def run(self, deliver):
        with suppress(OSError):
            for due, data in iter(self.waiting.get, None):
                time.sleep(max(0, due - time.monotonic()))
                deliver(data)
                if not data:
                    return


class SlowLine:
    """A TCP relay on loopback. `received` counts the bytes towards its clients."""

    def __init__(self, port, round_trip_ms):
        self.listener = socket.create_server(("127.0.0.1", 0))
        self.address = f"127.0.0.1:{self.listener.getsockname()[1]}"
        self.sockets, self.is_up, self.received = [], True, 0
        in_background(self.accept, port, round_trip_ms)

    def __enter__(self):
        return self

    def __exit__(self, *failure):
        self.sockets.append(self.listener)
        self.cut()
        for end in self.sockets:
            end.close()

    def accept(self, port, round_trip_ms):
        with suppress(OSError):
            while True:
                client = self.listener.accept()[0]
                if not self.is_up:
                    client.close()
                    continue
                server = socket.create_connection(("127.0.0.1", port))
                self.sockets += [client, server]
                in_background(self.carry, client, server, round_trip_ms, False)
                in_background(self.carry, server, client, round_trip_ms, True)

    def carry(self, source, sink, round_trip_ms, counts):
        delay = Delay(round_trip_ms,
                      lambda data: sink.sendall(data) if data else sink.shutdown(socket.SHUT_WR))
        with suppress(OSError):
            sink.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            while data := source.recv(65536):
                self.received += counts * len(data)
                delay.put(data)
        delay.put(b"")

    def cut(self):
        """Until `is_up` is set again."""
        self.is_up = False
        for end in self.sockets:
            with suppress(OSError):
                end.shutdown(socket.SHUT_RDWR)


class Player:
    """remote_player.c, which says what it can be told and what it reports."""

    def __init__(self, home, invitation, look=""):
        self.process = subprocess.Popen(
            [BUILD / "tests" / "netcode_remote_player", invitation, home.name, look],
            env={**Parlor(home).env, "PARLOR_BUILD": str(BUILD)}, stdin=subprocess.PIPE,
            stdout=subprocess.PIPE, text=True)

    def __enter__(self):
        return self

    def __exit__(self, *failure):
        with self.process:
            self.process.kill()

    def tell(self, line):
        print(line if isinstance(line, str) else json.dumps(line), file=self.process.stdin,
              flush=True)

    def report(self):
        self.tell("report")
        return json.loads(self.process.stdout.readline())

    def until(self, condition, every=0.05):
        """The first report that meets the condition. Each covers the time since the last."""
        deadline = time.monotonic() + 3 * PATIENCE
        while not condition(report := self.report()):
            assert time.monotonic() < deadline, report
            time.sleep(every)
        return report

    def leave(self):
        """The ticks of each match in its store, all of which have replayed to their result."""
        output = self.process.communicate(timeout=PATIENCE)[0]
        assert self.process.returncode == 0
        return [int(line) for line in output.split()]

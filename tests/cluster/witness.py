"""A client that follows its room from server to server."""

import http.client
import json
import random
import time
from contextlib import suppress
from types import SimpleNamespace
from urllib.parse import urlsplit

import websocket

from server.witness import Witness
from support.waiting import eventually


def look_up(servers, code, pause=0):
    """The room, once one of the servers says where it is."""
    def ask():
        for server in random.sample(servers, len(servers)):
            with suppress(OSError, http.client.HTTPException):
                status, room = server.request(f"/api/rooms/{code}")
                assert status in (200, 503), room
                if status == 200:
                    return room
        # Many may be waiting out a lease, and each question goes on to NATS.
        time.sleep(pause)
    return eventually(ask)


def owner_of(room):
    url = urlsplit(room["url"])
    return SimpleNamespace(port=url.port, address=url.netloc)


class Follower(Witness):
    farewells = "moved", "stopping"

    def __init__(self, servers, code, name, hurry):
        self.servers, self.moves_heard = servers, []  # when, and from which port
        super().__init__(code, name, hurry, 0.8,
                         lambda server: self.moves_heard.append((time.monotonic(), server.port)))

    def play(self):
        for _ in range(100):
            try:
                if over := self.stay(owner_of(look_up(self.servers, self.code, 0.6))):
                    return over
            except (ConnectionError, websocket.WebSocketConnectionClosedException,
                    websocket.WebSocketBadStatusException):
                time.sleep(0.1)
        raise AssertionError(json.dumps([server.log for server in self.servers]))


def await_acquaintance(server, other):
    """Until its answers name the other server."""
    code = server.open_room()
    eventually(lambda: other.url in server.room(code)["servers"])

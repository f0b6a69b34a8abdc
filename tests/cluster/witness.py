"""A client that follows its room from server to server."""

import http.client
import json
import random
import time
from types import SimpleNamespace
from urllib.parse import urlsplit

import websocket

from server.guests import Guest
from support.nats import SLOW
from support.waiting import eventually


def look_up(servers, code):
    """The room, once one of the servers says where it is."""
    def ask():
        try:
            status, room = random.choice(servers).request(f"/api/rooms/{code}")
        except (OSError, http.client.HTTPException):
            return None
        assert status in (200, 503), room
        return status == 200 and room
    return eventually(ask)


def owner_of(room):
    url = urlsplit(room["url"])
    return SimpleNamespace(port=url.port, address=url.netloc)


class Witness:
    """Plays one seat, and holds each server to all that any has said. It pauses before each move
    until `hurry` is set."""

    def __init__(self, servers, code, name, hurry):
        self.servers, self.code, self.name, self.hurry = servers, code, name, hurry
        self.chosen, self.events, self.acknowledged = [], [], 0
        self.moves_heard = []  # when, and from which port

    def hear(self, update, port):
        assert "stand_in" not in update
        assert self.acknowledged <= update["move"] <= len(self.chosen)
        if "catching_up" in update:
            assert update["events"][:len(self.events)] == self.events
            self.events = []
        else:
            self.moves_heard.append((time.monotonic(), port))
        self.events += update["events"]
        self.acknowledged = update["move"]

    def stay(self, owner):
        """The message `over`, or None if it is sent away."""
        guest, sent = Guest(owner, self.code), None
        guest.socket.settimeout(SLOW)
        guest.send("hello", name=self.name, new_token=self.name * 32)
        while (message := guest.receive()) and message["type"] != "over":
            assert message["type"] != "error" or message["code"] in ("moved", "stopping"), message
            if message["type"] != "update":
                continue
            self.hear(message, owner.port)
            if message["legal"] and message["move"] != sent:
                sent = message["move"]
                if sent == len(self.chosen):
                    self.chosen.append(random.choice(message["legal"]))
                self.hurry.wait(random.uniform(0.4, 1.2))
                guest.send("act", move=sent, action=self.chosen[sent])
        guest.drop()
        if message:
            actions = message["replay"]["actions"]
            assert [action for seat, action in actions if seat == guest.seat] == self.chosen
        return message

    def play(self):
        for _ in range(100):
            try:
                if over := self.stay(owner_of(look_up(self.servers, self.code))):
                    return over
            except (ConnectionError, websocket.WebSocketConnectionClosedException,
                    websocket.WebSocketBadStatusException):
                time.sleep(0.1)
        raise AssertionError(json.dumps([server.log for server in self.servers]))


def await_acquaintance(server, other):
    """Until its answers name the other server."""
    code = server.open_room()
    eventually(lambda: other.url in server.room(code)["servers"])

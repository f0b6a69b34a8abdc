"""A room's clients on a stock WebSocket library, moved one step at a time."""

import json
import random
import socket

import websocket

from support.wire import PATIENCE

TURN_BASED = ["liars_dice", "san_juan", "bonsai"]


class Guest:
    """With no name it says no hello. `last` has the latest message of each type."""

    connected = []

    def __init__(self, server, code, name=None, source="127.0.0.1", **hello):
        self.frames, self.last = [], {}
        connection = socket.create_connection(("127.0.0.1", server.port), PATIENCE, (source, 0))
        connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
        self.socket = websocket.WebSocket(skip_utf8_validation=True)
        self.connected.append(self)
        self.socket.connect(f"ws://{server.address}/ws/{code}", socket=connection, timeout=PATIENCE)
        if name is not None:
            self.send("hello", name=name, **hello)
            self.until("room")
            self.id, self.token = self.last["welcome"]["you"], self.last["welcome"]["token"]

    @classmethod
    def close_all(cls):
        while cls.connected:
            cls.connected.pop().drop()

    def drop(self):
        self.socket.shutdown()

    def send(self, kind, **members):
        self.socket.send(json.dumps({"type": kind, **members}))

    def receive(self):
        """The next message that is text; None once the server has closed the WebSocket."""
        while True:
            kind, payload = self.socket.recv_data()
            self.frames.append((kind, payload))
            if kind == websocket.ABNF.OPCODE_CLOSE:
                return None
            if kind == websocket.ABNF.OPCODE_TEXT:
                message = json.loads(payload)
                self.last[message["type"]] = message
                return message

    def until(self, kind, condition=lambda message: True):
        while True:
            message = self.receive()
            assert message and message["type"] in {kind} | NEWS, message
            if message["type"] == kind and condition(message):
                return message

    def refusal(self, kind, **members):
        self.send(kind, **members)
        return self.until("error")["code"]

    def catch_up(self):
        """Reads all that was sent until now, and returns `last`."""
        assert self.refusal("no such type") == "bad_message"
        return self.last

    def farewell(self):
        code = self.until("error", lambda error: error.get("fatal"))["code"]
        assert self.receive() is None
        return code

    @property
    def seat(self):
        return self.last["start"]["seat"]

    @property
    def update(self):
        return self.last["update"]

    def await_turn(self):
        """False if the match ends first."""
        while "over" not in self.last and not self.update["legal"]:
            assert self.receive()["type"] != "error", self.last["error"]
        return "over" not in self.last

    def act(self, action):
        move = self.update["move"]
        self.send("act", move=move, action=action)
        return self.until("update", lambda update: update["move"] == move + 1)

    def play_alone(self):
        """To the end, where the other seats move by themselves."""
        chance = random.Random(1)
        while self.await_turn():
            self.act(chance.choice(self.update["legal"]))
        return self.last["over"]


NEWS = {"welcome", "room", "start", "update", "over", "chat", "result", "tournament", "stalled"}


def seat_guests(server, game="liars_dice", seats=2, **options):
    """The code of a match that has started, and its guests by seat."""
    code = server.open_room(game, seats=seats, options=options)
    guests = [Guest(server, code, f"Guest {number}") for number in range(seats)]
    for guest in guests:
        guest.catch_up()
    return code, sorted(guests, key=lambda guest: guest.seat)


def seat_bidders(server, seats=2, **options):
    """Liar's Dice with no boosters: the code, and the guests in the order of their turns."""
    code, guests = seat_guests(server, seats=seats, boosters=False, **options)
    first = guests[0].update["to_act"][0]
    return code, guests[first:] + guests[:first]


def face_bots(server, game, *bots, **options):
    code = server.open_room(game, seats=1 + len(bots), options=options)
    guest = Guest(server, code, "Ada")
    guest.send("setup", bots=bots)
    guest.until("update")
    return code, guest


def names(room):
    return [member["name"] for member in room["members"]]

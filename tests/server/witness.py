"""A client that holds its servers to all that they have said, across connections."""

import random

from server.guests import Guest
from support.nats import SLOW


class Witness:
    """Plays one seat. Before each move it pauses, until `hurry` is set."""

    farewells = ()  # that it may be sent away with

    def __init__(self, code, name, hurry, pause, on_move):
        self.code, self.name, self.hurry, self.pause = code, name, hurry, pause
        self.on_move = on_move
        self.chosen, self.events, self.acknowledged = [], [], 0

    def hear(self, update, server):
        assert "stand_in" not in update
        assert self.acknowledged <= update["move"] <= len(self.chosen)
        if "catching_up" in update:
            assert update["events"][:len(self.events)] == self.events
            self.events = []
        else:
            self.on_move(server)
        self.events += update["events"]
        self.acknowledged = update["move"]

    def stay(self, server):
        """The message `over`, or None if it is sent away."""
        guest, sent = Guest(server, self.code), None
        guest.socket.settimeout(SLOW)
        guest.send("hello", name=self.name, new_token=self.name * 32)
        while (message := guest.receive()) and message["type"] != "over":
            assert message["type"] != "error" or message["code"] in self.farewells, message
            if message["type"] != "update":
                continue
            self.hear(message, server)
            if message["legal"] and message["move"] != sent:
                sent = message["move"]
                if sent == len(self.chosen):
                    self.chosen.append(random.choice(message["legal"]))
                self.hurry.wait(self.pause * random.uniform(0.5, 1.5))
                guest.send("act", move=sent, action=self.chosen[sent])
        guest.drop()
        if message:
            actions = message["replay"]["actions"]
            assert [action for seat, action in actions if seat == guest.seat] == self.chosen
        return message

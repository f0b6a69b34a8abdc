"""`parlor serve --tournament` on loopback, and entrants that a test moves by hand."""

import json
import re

from server.guests import Guest
from server.players import Player
from support.waiting import eventually


class Cup(Player):
    def __init__(self, home, game, *flags, port=0):
        super().__init__(home, "serve", "--listen", f"127.0.0.1:{port}", "--tournament", game,
                         *flags)
        pattern = r"parlor join (\S+) --bot"
        if "--json" in flags:
            eventually(lambda: re.search(pattern, self.stderr))
        self.way_in = re.search(pattern, self.stderr)[1] if "--json" in flags else \
            self.expect(pattern)
        self.code, self.address = self.way_in.split("@")
        self.port = int(self.address.split(":")[1])
        self.folder = home / "tournaments"

    def enter(self, *names):
        return [Guest(self, self.code, name) for name in names]

    def report(self):
        """Once the entrants that are moved by hand have had the standings."""
        Guest.close_all()
        return self.outcome()

    def replays(self):
        return [json.loads(path.read_text())
                for path in sorted(self.folder.glob("*-[0-9]???.json"))]


def next_game(*guests):
    """The guests, with the one who must act first."""
    for guest in guests:
        if guest.last.pop("over", None):
            guest.send("rematch")
    for guest in guests:
        guest.until("update")
    return sorted(guests, key=lambda guest: not guest.update["legal"])


def see_out(*guests):
    for guest in guests:
        guest.until("tournament", lambda message: message["status"] == "finished")


def table(report, *keys):
    return [tuple(entry[key] for key in ("name", *keys)) for entry in report["standings"]]

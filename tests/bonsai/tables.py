"""Sets up positions of Bonsai in `parlor engine`, from short texts."""

import re

import pytest

from support.programs import Engine

KINDS = ["wood", "leaf", "flower", "fruit"]
ALL_COLORS = "brown,green,orange,pink,blue"


def cells(text):
    return [(int(q), int(r)) for q, r in re.findall(r"(-?\d+),(-?\d+)", text)]


def tree(text):
    """As in "wood 0,-1 1,-1; leaf 0,-2"."""
    return [{"q": q, "r": r, "tile": part.split()[0]}
            for part in text.split(";") for q, r in cells(part)]


def supply(**counts):
    return {kind: counts.get(kind, 0) for kind in KINDS}


def goals(*names):
    return [{"color": name.split()[0], "tier": int(name.split()[1])} for name in names]


class Table:
    def __init__(self, engine):
        self.engine = engine
        self.reply = None

    def start(self, tiles="", seats=4, stock=None, cards=(), others=(), options=None, **state):
        """Seat 0 has the tree, the stock and the cards, and is to act."""
        self.engine("new", seats=seats, seed=1, options={"goals": ALL_COLORS, **(options or {})})
        first = {"tree": tree(tiles), "cards": list(cards),
                 "supply": supply(wood=2, leaf=1, flower=1, fruit=1) if stock is None else stock}
        players = [first, *others] + [{}] * (seats - 1 - len(others))
        return self.set(players=players, **state)

    def set(self, **state):
        self.reply = self.engine("set", state=state)
        return self

    def play(self, *actions):
        for action in actions:
            seat = next(seat for seat, legal in enumerate(self.reply["legal"]) if legal)
            self.reply = self.engine.act(seat, action)
        return self

    def grow(self, *actions):
        """Plays, and renounces each goal that is offered."""
        for action in actions:
            self.play(action)
            while self.legal("renounce"):
                self.play(*self.legal("renounce"))
        return self

    def skip(self, turns):
        return self.play(*["cultivate", "done"] * turns)

    def legal(self, start=""):
        return [action for legal in self.reply["legal"] for action in legal
                if action.startswith(start)]

    def cells(self, start):
        return sorted(tuple(map(int, action.split()[-2:])) for action in self.legal(start))

    def refusal(self, action):
        return self.engine.refusal("act", seat=self["turn"], action=action)

    def __getitem__(self, field):
        state = self.engine.state()
        return state[field] if field in state else state["players"][0][field]

    def met(self):
        return {f"{goal['color']} {goal['tier']}" for goal in self["met"]}

    def score(self):
        rows = ("leaves", "flowers", "fruit", "parchments", "goals", "total")
        return tuple(self["score"][row] for row in rows)


@pytest.fixture
def table(parlor):
    with Engine(parlor, "bonsai") as engine:
        yield Table(engine)

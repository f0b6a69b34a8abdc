"""Sets up and plays San Juan positions through `parlor engine`."""

from collections import Counter

# Cards that only ever serve as money in these tests. The deck has plenty of them.
MONEY = ["coffee_roaster", "silver_smelter", "tobacco_storage", "sugar_mill"] * 8
TILES = [0, 1, 2, 3, 4]


def building(text):
    """`well`, `sugar_mill*` with a good, or `chapel+3` with cards under it."""
    card, _, under = text.partition("+")
    return {"card": card.rstrip("*"), "has_good": card.endswith("*"),
            "under": ["indigo_plant"] * int(under or 0)}


def player(town="", hand="", size=0):
    """The hand is filled up with money to `size` cards."""
    return {"buildings": [building(text) for text in town.split()], "hand": hand.split(),
            "size": size}


class Table:
    def __init__(self, engine, *players, seats=3, options=None, draws="", **state):
        """Seats that are left out have nothing. `draws` are the next cards, first one first."""
        self.engine = engine
        engine("new", seats=seats, seed=1, options=options or {})
        money = iter(MONEY)
        players = [dict(one) for one in players] + [player() for _ in range(seats - len(players))]
        for one in players:
            lacking = one.pop("size") - len(one["hand"])
            one["hand"] = one["hand"] + [next(money) for _ in range(lacking)]
        if draws:
            state["supply_pile"] = draws.split()[::-1]
        self.reply = engine("set", state={"players": players, "tiles": TILES, **state})

    @property
    def state(self):
        return self.engine.state()

    @property
    def turn(self):
        return next(seat for seat, legal in enumerate(self.reply["legal"]) if legal)

    @property
    def legal(self):
        return set(self.reply["legal"][self.turn])

    def play(self, *actions):
        for action in actions:
            self.reply = self.engine.act(self.turn, action)
        return self

    def refusal(self, action):
        assert action not in self.legal
        return self.engine.refusal("act", seat=self.turn, action=action)

    def settle(self, verb):
        """Pays, keeps or discards all that is owed in this turn, and returns how much it was."""
        owed = self.state["owed"]
        for _ in range(owed):
            self.play(min(action for action in self.legal if action.startswith(verb)))
        return owed

    def build(self, what):
        """Builds and pays with cards, and returns the price."""
        return self.play("build " + what).settle("pay")

    def hand(self, seat=0):
        return self.state["players"][seat]["hand"]

    def sizes(self):
        return [len(one["hand"]) for one in self.state["players"]]

    def town(self, seat=0):
        return self.state["players"][seat]["buildings"]

    def piles(self):
        state = self.state
        return len(state["supply_pile"]), len(state["discard_pile"])

    def shrink_piles(self, supply, discards):
        """Takes all other cards of the supply out of play."""
        cards = self.state["supply_pile"]
        self.reply = self.engine("set", state={
            "supply_pile": cards[:supply], "discard_pile": cards[supply:supply + discards],
            "removed": cards[supply + discards:]})
        return self


def as_chooser(engine, role, *players, **setup):
    return Table(engine, *players, **setup).play("role " + role)


def as_follower(engine, role, *players, **setup):
    """The last seat picks the role and does nothing, so that seat 0 acts next."""
    table = Table(engine, *players, governor=2, **setup).play("role " + role)
    if role == "councillor":
        table.settle("keep")
    else:
        table.play("pass")
    assert table.turn == 0
    return table


def next_round(engine, *players, **setup):
    """Plays an empty last phase, after which seat 0 is governor."""
    return Table(engine, *players, governor=2, picks=["trader", "prospector"],
                 **setup).play("role producer", "pass", "pass", "pass")


def census(state):
    cards = Counter()
    for pile in ("supply_pile", "discard_pile", "drawn", "removed"):
        cards.update(state[pile])
    for one in state["players"]:
        cards.update(one["hand"])
        for built in one["buildings"]:
            cards.update([built["card"], *built["under"], *filter(None, [built["good"]])])
    return cards

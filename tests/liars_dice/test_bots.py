"""`medium` is the yardstick, so it is held to a slow, exact statement of its play."""

import random
from fractions import Fraction
from math import comb

import pytest

LIKED = ["twin", "peek", "jam", "fog", "lucky", "shake", "lower", "muzzle"]


def probability(view, count, face):
    dice = [die for player in view["players"] for die in player["dice"]]
    known = sum(die == face or (view["wild_ones"] and die == 1) for die in dice)
    unknown, match = dice.count(None), Fraction(1, 3 if view["wild_ones"] else 6)
    return sum(comb(unknown, hits) * match ** hits * (1 - match) ** (unknown - hits)
               for hits in range(max(count - known, 0), unknown + 1))


def medium(view, seat, legal):
    if view["phase"] == "boost":
        dice = view["players"][seat]["dice"]
        name = next(name for name in LIKED if name in view["players"][seat]["offer"])
        face = {"twin": max(dice, key=lambda die: (dice.count(die), die)), "lucky": min(dice)}
        return f"boost {name} {dice.index(face[name]) + 1}" if name in face else f"boost {name}"
    raises = sorted(tuple(map(int, action.split()[1:])) for action in legal
                    if action != "challenge")
    if "challenge" in legal:
        last = view["bids"][-1]
        if not raises or probability(view, last["count"], last["face"]) < Fraction(1, 2):
            return "challenge"
    return "bid %d %d" % max(raises, key=lambda bid: probability(view, *bid))


@pytest.mark.parametrize("seed", range(12))
def test_medium_is_the_plain_binomial_player(engine, seed):
    chance = random.Random(seed)
    reply = engine("new", seats=2 + seed % 3, seed=seed,
                   options={"wild_ones": seed % 2 == 0, "dice": 5 - seed % 4})
    while not reply["over"]:
        seat = next(seat for seat, legal in enumerate(reply["legal"]) if legal)
        legal = reply["legal"][seat]
        suggestion = engine("suggest", seat=seat, bot="medium")
        assert suggestion["action"] == medium(engine.view(seat), seat, legal)
        assert "policy" not in suggestion
        reply = engine.act(seat, chance.choice([suggestion["action"], chance.choice(legal[:9])]))


def test_easy_slips_one_time_in_four(engine):
    engine("new", seats=2, seed=1, options={"boosters": False})
    engine("set", state={"bids": [{"seat": 0, "count": 1, "face": 1}],
                         "players": [{}, {"dice": [6, 6, 6, 6, 6]}]})
    replies = [engine("suggest", seat=1, bot="easy") for _ in range(1600)]
    policy = {"bid 1 2": 1 / 16, "bid 1 3": 1 / 16, "bid 1 4": 1 / 16, "challenge": 1 / 16,
              "bid 1 6": 3 / 4}
    assert replies[0]["policy"] == policy
    for action, share in policy.items():
        assert sum(reply["action"] == action for reply in replies) == \
            pytest.approx(1600 * share, abs=45)


def test_search_calls_a_sure_lie_and_not_a_sure_truth(engine):
    engine("new", seats=2, seed=1, options={"boosters": False})
    for hand, calls in (([1, 2, 3], True), ([5, 5, 5], False)):
        engine("set", state={"bids": [{"seat": 0, "count": 3, "face": 5}],
                             "players": [{"dice": [4, 4]}, {"dice": hand}]})
        action = engine("suggest", seat=1, bot="search", effort=3000)["action"]
        assert (action == "challenge") == calls


@pytest.mark.parametrize("stronger, weaker, share",
                         [("medium", "easy", 0.6), ("easy", "random", 0.9),
                          ("search", "random", 0.9)])
def test_levels_are_in_order(parlor, stronger, weaker, share):
    result = parlor.json("match", "liars_dice", stronger, weaker, "--games", 200, "--seed", 1,
                         "--effort", 300)
    assert result["bots"][0]["ci95"][0] > share

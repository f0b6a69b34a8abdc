"""The rules of docs/liars-dice.md, case by case, through `parlor engine`."""

from collections import Counter

import pytest

FILLERS = ["jam", "muzzle", "peek"]


def bids(*rows):
    return [{"seat": seat, "count": count, "face": face} for seat, count, face in rows]


def bidding(engine, hands, made=(), boosters=None, opener=0, **options):
    engine("new", seats=len(hands), seed=1, options=options)
    players = [{"dice": hand, "booster": booster}
               for hand, booster in zip(hands, boosters or ["none"] * len(hands))]
    return engine("set", state={"phase": "bid", "opener": opener, "bids": bids(*made),
                                "players": players})


def fire(engine, hands, picks, seed=1):
    """Every seat makes its pick; returns the players afterwards."""
    engine("new", seats=len(hands), seed=seed)
    names = [pick.split()[0] for pick in picks]
    engine("set", state={"players": [
        {"dice": hand, "offer": [name] + [other for other in FILLERS if other != name][:2]}
        for hand, name in zip(hands, names)]})
    for seat, pick in enumerate(picks):
        engine.act(seat, "boost " + pick)
    return engine.state()["players"]


def test_a_bid_must_beat_the_last_and_fit_the_table(engine):
    reply = bidding(engine, [[1], [2, 3]], [(0, 2, 5)])
    assert reply["legal"] == [[], ["bid 2 6"] + [f"bid 3 {face}" for face in range(1, 7)]
                              + ["challenge"]]
    assert "more dice" in engine.refusal("act", seat=1, action="bid 2 5")
    assert "only 3 dice" in engine.refusal("act", seat=1, action="bid 4 1")
    assert "turn" in engine.refusal("act", seat=0, action="bid 3 1")
    assert "challenge" not in bidding(engine, [[1], [2]])["legal"][0]


@pytest.mark.parametrize("count, wild, found, loser",
                         [(2, False, 2, 1), (3, False, 2, 0), (3, True, 3, 1), (4, True, 3, 0)])
def test_a_challenge_costs_one_die(engine, count, wild, found, loser):
    bidding(engine, [[4, 1], [6, 4]], [(0, count, 4)], wild_ones=wild)
    reply = engine.act(1, "challenge")
    state = engine.state()
    assert state["last_reveal"] == {"bid": bids((0, count, 4))[0], "challenger": 1, "found": found,
                                    "loser": loser, "dice": [[4, 1], [6, 4]]}
    assert (state["round"], state["phase"], state["opener"], state["bids"]) == \
        (2, "boost", loser, [])
    assert reply["scores"] == [2 - (loser == 0), 2 - (loser == 1)]


def test_wild_ones_cannot_be_bid(engine):
    assert bidding(engine, [[1], [2]], wild_ones=True)["legal"][0][0] == "bid 1 2"
    assert "wild" in engine.refusal("act", seat=0, action="bid 2 1")


def test_the_next_player_opens_for_one_who_is_out_and_the_last_wins(engine):
    bidding(engine, [[2], [], [3], [5]], [(0, 1, 6)], boosters=None)
    reply = engine.act(2, "challenge")
    assert (engine.state()["opener"], reply["legal"][0], reply["winners"]) == (2, [], [])
    assert engine.view(0)["players"][2]["dice"] == [None]
    bidding(engine, [[2], [3, 3]], [(0, 1, 6)])
    reply = engine.act(1, "challenge")
    assert (reply["over"], reply["winners"], reply["scores"]) == (True, [1], [0, 2])


def test_picks_stay_secret_until_the_last(engine):
    reply = engine("new", seats=3, seed=5)
    engine.act(2, reply["legal"][2][0])
    own, waiting, picked = engine.view(0)["players"]
    assert None not in own["dice"] + own["offer"]
    assert (waiting["booster"], picked["booster"], picked["booster_die"]) == ("none", None, None)
    assert (picked["offer"], picked["dice"]) == ([None] * 3, [None] * 5)
    engine.act(0, reply["legal"][0][0])
    engine.act(1, reply["legal"][1][0])
    picked = engine.view(0)["players"][2]
    assert (picked["booster"], picked["offer"]) == (reply["legal"][2][0].split()[1], [])


def test_offers_are_even_and_one_die_gets_no_twin(engine):
    offered = Counter()
    for seed in range(450):
        engine("new", seats=8, seed=seed, options={"dice": 1})
        for player in engine.state()["players"]:
            assert len(set(player["offer"])) == 3
            offered.update(player["offer"])
    assert "twin" not in offered and len(offered) == 9
    assert all(1100 < times < 1300 for times in offered.values())


def test_every_die_of_a_roll_is_fair(engine):
    faces = Counter()
    for seed in range(600):
        engine("new", seats=8, seed=seed)
        for player in engine.state()["players"]:
            faces.update(enumerate(player["dice"]))
    assert len(faces) == 30 and all(710 < times < 890 for times in faces.values())


def outcomes(engine, hands, picks, seat, key="dice"):
    return {tuple(fire(engine, hands, picks, seed)[seat][key]) for seed in range(80)}


def test_buffs_change_just_their_dice(engine):
    assert outcomes(engine, [[1, 2, 3], [4]], ["lucky 2", "jam"], 0) == {(1, 6, 3)}
    assert outcomes(engine, [[1, 2], [4]], ["polish 2", "jam"], 0) == {(1, n) for n in range(1, 7)}
    assert outcomes(engine, [[5, 2, 5, 3], [4]], ["twin 1", "jam"], 0) == \
        {(5, 5, 5, 3), (5, 2, 5, 5)}
    assert outcomes(engine, [[5, 5], [4]], ["twin 2", "jam"], 0) == {(5, 5)}
    assert len(outcomes(engine, [[1, 1], [4]], ["reroll", "jam"], 0)) > 25


def test_debuffs_hit_one_die_of_each_rival_after_the_buffs(engine):
    assert outcomes(engine, [[3], [1, 4]], ["lower", "jam"], 1) == {(1, 4), (1, 3)}
    assert outcomes(engine, [[3], [1]], ["lower", "lucky 1"], 1) == {(5,)}
    assert outcomes(engine, [[3], [1]], ["lower", "lucky 1"], 0) == {(3,)}
    assert outcomes(engine, [[3], [2], [2]], ["lower", "shake", "jam"], 2) == \
        {(n,) for n in range(1, 6)}
    assert all(2 in hand for hand in outcomes(engine, [[3], [2, 2]], ["shake", "jam"], 1))


def test_fog_hides_from_the_owner_but_not_from_a_peek(engine):
    assert outcomes(engine, [[3], [3], [1, 2, 3]], ["fog", "fog", "jam"], 2, "fogged") == \
        {(1, 2), (1, 3), (2, 3)}
    players = fire(engine, [[3], [3], [2], [1]], ["fog", "fog", "lucky 1", "peek"])
    assert (players[2]["fogged"], players[3]["peeked"]) == ([1], [1, 1, 1, 0])
    assert engine.view(2)["players"][2]["dice"] == [None]
    assert [player["dice"] for player in engine.view(3)["players"]] == [[3], [3], [6], [None]]
    events = engine("events", seat=2)["events"]
    assert [event for event in events if event["type"] in ("change", "peek")] == \
        [{"type": "change", "seat": 2, "dice": [None], "thrown": []}]


def test_a_shake_of_a_fogged_die_is_not_told(engine):
    fire(engine, [[3], [3], [2]], ["fog", "shake", "jam"])
    change = next(event for event in engine("events", seat=2)["events"]
                  if event["type"] == "change")
    assert (change["dice"], change["thrown"]) == ([None], [])


def test_jam_binds_rivals_raises_only(engine):
    hands, jams = [[1, 1], [2, 2], [3]], ["none", "jam", "jam"]
    assert bidding(engine, hands, boosters=jams)["legal"][0][0] == "bid 1 1"
    assert engine.act(0, "bid 1 6")["legal"][1][0] == "bid 3 1"
    assert bidding(engine, hands, [(0, 1, 2)], ["none", "jam", "none"])["legal"][1][0] == "bid 1 3"
    assert bidding(engine, hands, [(0, 4, 2)], jams)["legal"][1] == ["challenge"]


@pytest.mark.parametrize("opener, made, strict, may_challenge", [
    (0, [(0, 1, 3)], False, False),
    (0, [(0, 2, 3)], False, True),
    (0, [(0, 2, 3)], True, False),
    (0, [(0, 6, 6)], True, True),
    (1, [(1, 1, 3), (0, 2, 3)], False, False),
    (1, [(1, 1, 3), (0, 3, 3)], False, True),
    (0, [(0, 1, 3), (1, 1, 4), (0, 1, 5)], True, True),
    (0, [(0, 2, 3), (1, 2, 4), (0, 2, 5)], False, True),
])
def test_muzzle(engine, opener, made, strict, may_challenge):
    position = ([[1, 2, 3], [4, 5, 6]], made, ["muzzle", "none"], opener)
    assert ("challenge" in bidding(engine, *position, strict_muzzle=strict)["legal"][1]) == \
        may_challenge
    reply = bidding(engine, position[0], [], *position[2:], strict_muzzle=strict)
    for seat, count, face in made:
        reply = engine.act(seat, f"bid {count} {face}")
    assert ("challenge" in reply["legal"][1]) == may_challenge


@pytest.mark.parametrize("state, cause", [
    ({"players": [{"dice": [1] * 4}, {}]}, "more dice"),
    ({"players": [{"dice": [7]}, {}]}, "players[0].dice[0]"),
    ({"players": [{"dice": [None]}, {}]}, "players[0].dice[0]"),
    ({"players": [{}]}, "each of the 2 seats"),
    ({"players": [{"dice": []}, {}]}, "two seats"),
    ({"players": [{"offer": ["fog", "fog", "jam"]}, {}]}, "twice"),
    ({"players": [{"offer": ["fog"]}, {}]}, "three"),
    ({"players": [{"offer": ["fog", "jam", "pek"]}, {}]}, "“peek”"),
    ({"players": [{"booster": "lucky"}, {}]}, "name a die"),
    ({"players": [{"booster": "fog"}, {"booster": "jam"}]}, "still have to pick"),
    ({"bids": bids((0, 1, 1))}, "no bids"),
    ({"phase": "over"}, "exactly one"),
    ({"phase": "bid", "bids": bids((1, 1, 1))}, "out of turn"),
    ({"phase": "bid", "bids": bids((0, 2, 2), (1, 2, 2))}, "does not beat"),
    ({"phase": "bid", "bids": bids((0, 7, 2))}, "more dice"),
    ({"phase": "bid", "bids": [{"seat": 0, "count": 1}]}, "bids[0].face"),
    ({"phase": "bid", "players": [{"fogged": [4]}, {}]}, "no die 4"),
    ({"phase": "bid", "players": [{"fogged": [2, 1]}, {}]}, "rising"),
    ({"phase": "bid", "players": [{"peeked": [1, 0]}, {}]}, "its own"),
    ({"seats": 3}, "cannot be set"),
])
def test_an_impossible_position_is_refused(engine, state, cause):
    engine("new", seats=2, seed=1, options={"dice": 3})
    assert cause in engine.refusal("set", state=state)


def test_an_opener_who_is_out_is_refused(engine):
    engine("new", seats=3, seed=1)
    assert "opener" in engine.refusal("set", state={"players": [{"dice": []}, {}, {}]})

"""Positions that scripts set, bad input, and the game in the terminal."""

import json

import pytest

from san_juan.table import Table, as_chooser, census, player


def town(*cards):
    return {"players": [{"buildings": [card if isinstance(card, dict) else {"card": card}
                                       for card in cards]}, {}]}


@pytest.mark.parametrize("position, reason", [
    ({"discard_pile": ["palace"] * 3}, "only 2 copies of the Palace"),
    ({"removed": ["bank"]}, "Bank is not in this game"),
    (town("well", "well"), "Well twice"),
    (town({"card": "well", "has_good": True}), "cannot hold a good"),
    (town({"card": "well", "good": "hero"}), "cannot hold a good"),
    (town({"has_good": True}), "needs a card"),
    (town(*["indigo_plant"] * 7, *["sugar_mill"] * 6), "at most 12"),
    (town(*["indigo_plant"] * 6, *["sugar_mill"] * 6), "would be over"),
    ({"picks": ["trader", "trader"]}, "picked twice"),
    ({"picks": ["trader", "builder", "producer"]}, "only 3 picks"),
    ({"tiles": [0, 1, 2, 3, 3]}, "each of them once"),
    ({"drawn": ["well"]}, "Nobody is looking"),
    ({"edition": 2}, "cannot be set"),
    ({"phase": "trader"}, "last pick"),
    ({"phase": "trader", "picks": ["trader"]}, "no part of that phase"),
    ({"phase": "round_start", "step": "chapel"}, "cannot be at that point"),
    ({"phase": "round_start", "step": "discard", "owed": 5}, "cannot owe 5 cards")])
def test_an_impossible_position_is_refused(engine, position, reason):
    engine("new", seats=2, seed=1)
    assert reason in engine.refusal("set", state=position)


def test_the_cathedral_is_never_in_a_hand_or_a_pile(engine):
    table = Table(engine, options={"new_buildings": True}, draws="cathedral")
    assert "cathedral" not in table.state["supply_pile"]
    assert "on the table" in engine.refusal("set", state={"discard_pile": ["cathedral"]})
    engine("set", state={"removed": ["cathedral"]})
    assert not table.state["cathedral"]


def test_the_supply_takes_up_the_slack(engine):
    table = Table(engine, player("palace"))
    deck = census(table.state)
    engine("set", state={"supply_pile": ["palace", "hero", "palace", "well"]})
    assert table.state["supply_pile"][-3:] == ["hero", "palace", "well"]
    assert census(table.state) == deck

    bottom = table.state["supply_pile"][0]
    engine("set", state={"players": [{}, {}, {"buildings": [
        {"card": "silver_smelter", "has_good": True}, {"card": "sugar_mill", "good": "hero"}]}]})
    assert [(built["has_good"], built["good"]) for built in table.town(2)] == \
        [(True, bottom), (True, "hero")]
    assert census(table.state) == deck


def test_a_good_needs_a_card(engine):
    Table(engine, player("sugar_mill"), seats=2).shrink_piles(0, 0)
    assert "no card left" in engine.refusal(
        "set", state=town({"card": "sugar_mill", "has_good": True}))


def test_the_turn_follows_from_the_governor_and_the_picks(engine):
    assert Table(engine, governor=2, picks=["trader", "builder"], turn=0).turn == 1
    assert Table(engine, seats=2, governor=1, picks=["trader", "builder"]).turn == 1


def test_going_back_to_a_pick_drops_the_half_played_turn(engine):
    table = as_chooser(engine, "councillor")
    deck = census(table.state)
    table.reply = engine("set", state={"phase": "choose_role"})
    assert (table.turn, table.state["drawn"], table.state["owed"]) == (1, [], 0)
    assert census(table.state) == deck


@pytest.mark.parametrize("action, reason", [
    ("build hero", "no Hero in your hand"),
    ("build well over 1", "need a Crane"),
    ("build cathedral", "not in this game"),
    ("sell 1", "Build a building, or pass"),
    ("role trader", "Build a building, or pass"),
    ("build wel", "build well"),
    ("build well over 99999999999999999999", "build well"),
    ("build well over -1", "build well"),
    ("x" * 300, "not")])
def test_an_illegal_action_is_refused_with_its_reason(engine, action, reason):
    table = as_chooser(engine, "builder", player("sugar_mill*", "well", 4))
    assert reason in table.refusal(action)


def test_goods_come_from_buildings_that_hold_one(engine):
    table = as_chooser(engine, "trader", player("sugar_mill* indigo_plant"))
    assert "holds no good" in table.refusal("sell 2")
    assert "no building number 0" in table.refusal("sell 0")
    assert "no building number 300" in table.refusal("sell 300")


def test_the_terminal_shows_the_table_and_the_log(parlor):
    out = parlor.run("play", "san_juan", "medium", "--text", "--seed", 1,
                     typed="role councillor\nquit\n").stdout
    for part in ("Round 1", "Your hand:", "1. Indigo plant", "Pick a role.", "Councillor",
                 "looked at 5 cards", "Drawn:", "Keep 1 card"):
        assert part in out


def test_the_bots_and_the_search_play_whole_matches(parlor):
    result = parlor.json("match", "san_juan", "medium", "easy", "search", "random", "--games", 4,
                         "--seed", 1, "--effort", 4, "--set", "new_buildings=true")
    assert [bot["faults"] for bot in result["bots"]] == [0] * 4
    assert result["bots"][0]["mean_points"] > result["bots"][3]["mean_points"]


def test_hard_finds_its_weights_and_answers_within_a_millisecond(parlor):
    done = parlor.run("match", "san_juan", "hard", "easy", "--games", 2, "--seed", 1,
                      "--move-time", 1, "--set", "new_buildings=true", "--json")
    hard, easy = json.loads(done.stdout)["bots"]
    assert "hard.weights" not in done.stderr
    assert hard["faults"] == 0 and hard["mean_points"] > easy["mean_points"]

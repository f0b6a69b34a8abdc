"""The levels are in order, and no bot knows the deck."""

import pytest

from bonsai.tables import goals, supply
from support.programs import SANITIZED


def match(parlor, games, *bots):
    result = parlor.json("match", "bonsai", *bots, "--games", games, "--seed", 1, "--effort", 1)
    assert not any(bot["faults"] for bot in result["bots"])
    return result["bots"][0]


@pytest.mark.parametrize("stronger, weaker, games",
                         [("easy", "random", 600), ("medium", "easy", 200)])
def test_each_level_beats_the_one_below(parlor, stronger, weaker, games):
    assert match(parlor, games // 4 if SANITIZED else games, stronger, weaker)["score"] >= 0.9


def test_medium_wins_the_solo_game(parlor):
    result = match(parlor, 30 if SANITIZED else 300, "medium")
    assert result["mean_points"] >= 108 and result["score"] > 0.75


def test_medium_leads_a_full_table(parlor):
    assert match(parlor, 12 if SANITIZED else 40, "medium", "easy", "easy", "easy")["score"] > 0.7


def suggestion(table, bot):
    return table.engine("suggest", seat=0, bot=bot)["action"]


def test_easy_takes_the_next_points(table):
    table.start("wood 0,-1; leaf 0,-2 1,-2").play("cultivate")
    assert suggestion(table, "easy") == "place fruit 1 -3"


def test_medium_holds_out_for_a_goal_in_reach_and_easy_does_not(table):
    table.start("wood 0,-1 1,-1 1,-2 1,-3 2,-3 2,-4", seats=2, stock=supply(wood=5), cards=[0, 1])
    table.play("cultivate", "place wood 2 -5")
    assert suggestion(table, "medium") == "renounce brown 0"
    assert suggestion(table, "easy") == "claim brown 0"
    table.set(players=[{}, {"claimed": goals("brown 2")}])
    assert suggestion(table, "medium") == "claim brown 0"


def test_medium_prunes_a_tree_that_cannot_grow(table):
    table.start("leaf 0,-1 1,-1", seats=2, stock=supply(wood=2, leaf=3), board=[None] * 4)
    assert suggestion(table, "medium").startswith("prune")

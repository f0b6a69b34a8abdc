"""Worked examples of the rules, through `parlor engine`. C12 is in test_tree.c."""

import pytest

from bonsai.tables import cells, goals, supply, tree

FORK = "wood 0,-1 1,-1; leaf -1,-1 0,-2 1,-2 2,-2"
TWO_GROUPS = "wood 0,-1 1,-2 1,-3; leaf -1,-1 0,-2 0,-3 1,-4 1,-1 2,-2 2,-3"
HELD_FRUIT = "leaf 0,-1 1,-1; fruit 1,-2"


@pytest.mark.parametrize("tiles, expected", [
    pytest.param("", {"wood": "0,-1 1,-1", "leaf": "0,-1 1,-1", "flower": "", "fruit": ""},
                 id="C1 empty pot"),
    pytest.param("wood 1,-1 2,-1 3,-1 4,-1 4,0 3,1",
                 {"wood": "0,-1 1,-2 2,-2 2,2 3,-2 3,2 4,-2 4,1 5,-2 5,-1 5,0"},
                 id="C2 right foot"),
    pytest.param("wood 0,-1 -1,-1 -2,-1 -3,0 -3,1 -3,2",
                 {"wood": "-4,0 -4,1 -4,2 -4,3 -3,-1 -3,3 -2,-2 -1,-2 0,-2 1,-2 1,-1"},
                 id="C3 left foot"),
    pytest.param("leaf 0,-1; flower 0,-2",
                 {"wood": "1,-1", "leaf": "1,-1", "flower": "-1,-1 1,-2 1,-1"},
                 id="C4 like does not support like"),
    pytest.param("wood 0,-1; leaf -1,-1 1,-2", {"fruit": ""}, id="C5 leaves that do not touch"),
    pytest.param("wood 1,-1 2,-2 2,-3 0,-1; leaf 1,-3 -1,-1 1,-2", {"fruit": "0,-2"},
                 id="C6 last and first direction"),
    pytest.param(FORK + "; fruit 1,-3", {"fruit": "-1,-2"}, id="C7 no fruit beside fruit"),
])
def test_legal_cells(table, tiles, expected):
    table.start(tiles).play("cultivate")
    for kind, listed in expected.items():
        assert table.cells("place " + kind) == sorted(cells(listed))


def test_c8_flowers_beside_the_pot_and_the_bud(table):
    assert table.start("leaf 0,-1; flower -1,-1 1,-1").score() == (3, 9, 0, 0, 0, 12)


def test_c9_a_later_tile_lowers_a_flower(table):
    assert table.start("wood 0,-1; leaf 0,-2; flower 0,-3 1,-3").score() == (3, 8, 0, 0, 0, 11)
    assert table.play("cultivate", "place leaf 1 -2").score() == (6, 7, 0, 0, 0, 13)


def test_c10_all_parchments(table):
    tiles, cards = FORK + "; flower 3,-3 -2,-1; fruit 1,-3", [0, 2, 6, 14, 21, 24, 41]
    for parchment, points in zip(range(34, 41), [4, 6, 2, 4, 2, 4, 3]):
        assert table.start(tiles, cards=cards + [parchment])["score"]["parchments"] == points
    assert table.start(tiles, cards=cards + list(range(34, 41))).score() == (12, 10, 7, 25, 0, 54)
    assert table.reply["scores"] == [54, 0, 0, 0]


def test_c11_the_latest_of_tied_seats_wins(table):
    def player(leaves, *claimed):
        line = " ".join(f"{q},-1" for q in range(10))
        above = " ".join(f"{q},-2" for q in range(11)), " ".join(f"{q},0" for q in range(4, 10))
        foliage = tree("leaf " + " ".join(above))[:leaves]
        return {"tree": tree("wood " + line) + foliage, "claimed": goals(*claimed)}

    table.start(deck=[], turns_left=1, turn=3).set(players=[
        player(17, "brown 0", "green 0", "orange 0"), player(14, "brown 2", "blue 2"),
        player(15, "pink 2", "blue 1"), player(15, "brown 1", "green 1")])
    assert table.reply["winners"] == []
    table.skip(1)
    assert table.reply["scores"] == [71, 71, 71, 64] and table.reply["winners"] == [2]


@pytest.mark.parametrize("tiles, before, action, after", [
    pytest.param("wood 0,-1 1,-1 1,-2 1,-3 2,-3 2,-4", set(), "place wood 2 -5", {"brown 0"},
                 id="C13 the bud counts"),
    pytest.param(TWO_GROUPS, set(), "place leaf 2 -4", {"green 0", "green 1"},
                 id="C14 joining groups"),
    pytest.param("wood 1,-1 2,-2 3,-3; leaf 4,-4 4,-3; flower 5,-4 5,-3 5,-5", {"blue 0"},
                 "place flower 4 -2", {"pink 0", "blue 0"}, id="C15 only protruding flowers"),
    pytest.param("wood 0,-1 1,-1 2,-1; leaf -1,-1 3,-1; flower -2,-1 -1,-2 4,-1 4,-2",
                 {"blue 0", "blue 1"}, "done", {"blue 0", "blue 1"}, id="C16 sides are not added"),
    pytest.param("wood 0,-1 -1,-1 -2,-1 -3,0 -3,1; leaf -3,2", set(), "done", set(),
                 id="C17 the correct side"),
    pytest.param("wood 1,-1 2,-1 3,-1 4,-1 4,0 0,-1; leaf 3,1 -1,-1; flower -2,-1",
                 {"blue 0", "blue 1"}, "place flower 2 2", {"blue 0", "blue 1", "blue 2"},
                 id="C18 below starts at row 2"),
])
def test_goals_met(table, tiles, before, action, after):
    assert table.start(tiles).met() == before
    assert table.play("cultivate", action).met() == after


def test_c14_one_tier_at_most(table):
    table.start(TWO_GROUPS, seats=3).play("cultivate", "place leaf 2 -4")
    assert table.legal() == ["claim green 0", "renounce green 0"]
    assert table.play("claim green 0")["phase"] == "place"
    table.start(TWO_GROUPS, seats=2).play("cultivate", "place leaf 2 -4", "renounce green 0")
    assert table["phase"] == "place"


def test_c18_the_highest_blue_goal_is_worth_14(table):
    table.start("wood 1,-1 2,-1 3,-1 4,-1 4,0 0,-1; leaf 3,1 -1,-1; flower -2,-1")
    table.play("cultivate", "place flower 2 2", "renounce blue 0", "renounce blue 1")
    assert table.play("claim blue 2")["score"]["goals"] == 14


@pytest.mark.parametrize("answer, rival, last", [
    ("renounce", [], ["claim green 1"]), ("claim", [], []), ("renounce", ["green 1"], [])])
def test_c19_a_decision_after_each_tile(table, answer, rival, last):
    table.start("wood 0,-1 1,-2 1,-3; leaf -1,-1 0,-2 0,-3 1,-4", seats=3, stock=supply(leaf=3),
                cards=[2], others=[{"claimed": goals(*rival)}])
    table.play("cultivate", "place leaf 2 -4")
    for action in ("place leaf 2 -3", "done", "claim green 1"):
        assert "claim or renounce the goal green 0" in table.refusal(action)
    assert table.play(answer + " green 0", "place leaf 2 -3")["phase"] == "place"
    assert table.play("place leaf 2 -2").legal("claim") == last
    if last:
        assert table.play(*last)["score"]["goals"] == 9


@pytest.mark.parametrize("tiles, choices", [
    pytest.param("leaf 0,-1 1,-1; flower -1,-1", ["1,-1"], id="C20 a flower would fall"),
    pytest.param("leaf 0,-1 1,-1; flower 1,-2", ["0,-1", "1,-1"], id="C20 the other leaf holds"),
    pytest.param("leaf 0,-1; flower 1,-1", ["1,-1"], id="C20 a flower beside wood"),
    pytest.param(HELD_FRUIT, ["0,-1 1,-2", "1,-1 1,-2"], id="C21 two tiles"),
    pytest.param(HELD_FRUIT + "; flower -1,-1", ["1,-1 1,-2"], id="C21 with a flower"),
])
def test_pruning(table, tiles, choices):
    assert table.start(tiles).cells("prune") == [cells(choice)[0] for choice in choices]
    for removed in map(cells, choices):
        before = table.start(tiles)["supply"]
        table.play("prune %d %d" % removed[0])
        assert table["tree"] == [tile for tile in tree(tiles)
                                 if (tile["q"], tile["r"]) not in removed]
        assert (table["supply"], table["phase"], table.legal("prune")) == (before, "start", [])


def test_c20_pruning_is_optional(table):
    assert table.start(HELD_FRUIT).legal("meditate")
    assert not table.play("cultivate").legal("place wood") + table.legal("place leaf")
    assert table.play("done")["tree"] == tree(HELD_FRUIT)


def test_c22_an_enclosed_hole_is_not_a_block(table):
    table.start("wood 0,-1 1,-1; leaf -1,-1 0,-2 2,-2 2,-1; flower 1,-3 2,-3", stock=supply())
    assert "only prune when no free cell" in table.refusal("prune 2 -1")


@pytest.mark.parametrize("answer", ["claim", "renounce"])
def test_c23_goals_after_pruning(table, answer):
    table.start(FORK, stock=supply(leaf=2)).play("cultivate", "place leaf 2 -1")
    assert "only place a tile" in table.play(answer + " green 0").refusal("prune 1 -2")
    table.play("done").skip(3).play("prune 1 -2")
    assert table.score() == ((12, 0, 0, 0, 6, 18) if answer == "claim" else (12, 0, 0, 0, 0, 12))
    assert table.play("cultivate", "place leaf 1 -2")["phase"] == "place"


@pytest.mark.parametrize("cards, placed, refused", [
    ([], ["wood 0 -1", "leaf 0 -2", "flower 0 -3"], "wood 1 -1"),
    ([], ["wood 0 -1", "wood 1 -1", "leaf 0 -2"], "flower 0 -3"),
    ([2], ["wood 0 -1", "leaf 0 -2", "leaf 1 -2", "flower 0 -3"], "wood 1 -1"),
])
def test_c24_cultivate_allowance(table, cards, placed, refused):
    table.start(stock=supply(wood=2, leaf=2, flower=1), cards=cards).play("cultivate")
    assert table.play(*["place " + tile for tile in placed]).legal() == ["done"]
    assert "allow no further" in table.refusal("place " + refused)


def test_c25_a_helper_has_its_own_allowance(table):
    def helped():
        table.start(FORK, stock=supply(wood=1, fruit=1), board=[0, 1, 2, 20])
        return table.play("meditate 3")

    assert helped().grow("place fruit -1 -2", "place fruit 2 -3").legal() == ["done"]
    assert table.play("done")["supply"] == supply(wood=1, leaf=1)
    assert helped().grow("place wood 2 -1", "place fruit 2 -3").legal() == ["done"]
    assert helped().play("done")["turn"] == 1
    assert "Helper allows no further leaf" in \
        helped().grow("place wood 2 -1").refusal("place leaf 3 -2")


@pytest.mark.parametrize("board, steps, stock, discards", [
    ([0, 1, 2, 32], ["meditate 3"], supply(wood=6, leaf=2, fruit=2), 5),
    ([0, 1, 41, 2], ["meditate 2"], supply(wood=6, flower=1), 0),
    ([0, 1, 14, 2], ["meditate 2", "place wood 0 -1", "place wood 1 -1", "done"],
     supply(wood=4, flower=1), 0),
    ([0, 24, 1, 2], ["meditate 1", "take wood", "take flower"], supply(wood=6, flower=1), 2),
])
def test_c26_supply_limit(table, board, steps, stock, discards):
    assert table.start(stock=supply(wood=5), board=board).play(*steps)["supply"] == stock
    assert table.play(*["discard wood"] * discards)["turn"] == 1


def test_c27_last_cards(table):
    table.start(seats=2, stock=supply(), board=[0, 2, 34, 41], deck=[4]).play("meditate 2")
    assert (table["board"], table["turns_left"]) == ([4, 0, 2, 41], 2)
    assert table.play("meditate 3")["board"] == [None, 4, 0, 2]
    assert "no card at position 0" in table.refusal("meditate 0")
    assert table.play("meditate 3")["supply"] == supply(wood=1, leaf=1, flower=1, fruit=1)
    assert table.reply["over"] and table["phase"] == "over" and table.legal() == []


@pytest.mark.parametrize("seats, deck", [(2, 28), (3, 39), (4, 43)])
def test_c28_set_up(table, seats, deck):
    table.engine("new", seats=seats, seed=seats)
    assert len(table["deck"]) == deck and len(set(table["goals"])) == 3
    assert [list(player["supply"].values()) for player in table["players"]] == \
        [[1, 0, 0, 0], [1, 1, 0, 0], [1, 1, 1, 0], [1, 1, 1, 1]][:seats]
    assert (12 in table["deck"] + table["board"]) == (seats == 4)
    every_goal = goals(*[f"{color} {tier}" for color in table["goals"] for tier in range(3)])
    in_play = [goal for goal in every_goal if table.engine.send(
        b'{"cmd":"set","state":{"players":[{"claimed":[{"color":"%s","tier":%d}]}%s]}}'
        % (goal["color"].encode(), goal["tier"], b",{}" * (seats - 1)))["ok"]]
    assert [goal["tier"] for goal in in_play] == ([0, 2] if seats == 2 else [0, 1, 2]) * 3


@pytest.mark.parametrize("steps, board, deck, discarded", [
    (["cultivate", "done"], [4, 0, 2, 34], [6, 14], 41),
    (["meditate 2"], [6, 4, 0, 41], [14], 2),
    (["meditate 0"], [6, 2, 34, 41], [14], 4),
])
def test_c29_solo_refill(table, steps, board, deck, discarded):
    table.start(seats=1, stock=supply(), board=[0, 2, 34, 41], deck=[4, 6, 14]).play(*steps)
    assert (table["board"], table["deck"], table["discards"]) == (board, deck, [discarded])


def test_c30_endless_passing(table):
    table.start(seats=2).play("cultivate", "place leaf 0 -1", "done").skip(5)
    assert not table.reply["over"] and table["turn"] == 0
    assert table.skip(1).reply["winners"] == [0, 1] and table.reply["scores"] == [3, 0]


@pytest.mark.parametrize("steps", [["prune 0 -1", "cultivate", "done"], ["meditate 0"]])
def test_c30_a_pruning_or_a_card_starts_the_count_again(table, steps):
    table.start(HELD_FRUIT, seats=2, turn=1, board=[0, 1, 2, 3]).skip(5).play(*steps)
    assert not table.skip(5).reply["over"]
    assert table.skip(1).reply["winners"] == [0, 1]


def test_c30_passes_in_the_last_round_never_draw(table):
    table.start("leaf 0,-1", seats=2, deck=[], turns_left=2, passes=5)
    assert not table.skip(1).reply["over"]
    assert table.skip(1).reply["winners"] == [0]


def test_c31_the_steps_of_a_turn(table):
    table.start(stock=supply(wood=5), board=[0, 24, 1, 2]).play("meditate 1")
    assert table.legal() == ["take wood", "take leaf"]
    assert len(table.play("take leaf").legal("take")) == 4
    assert table.play("take fruit", "discard wood", "discard wood")["turn"] == 1

    table.start(stock=supply(), board=[14, 0, 1, 2])
    assert table.play("meditate 0").legal() == ["done"]

    table.start(TWO_GROUPS, seats=3).play("cultivate", "place leaf 2 -4", "renounce green 0")
    assert table.play("claim green 1", "done")["claimed"] == goals("green 1")

    assert "as few tiles as possible" in table.start(HELD_FRUIT).refusal("prune 1 -2")

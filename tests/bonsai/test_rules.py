"""Refusals, positions, the solo game and the terminal."""

import pytest

from bonsai.tables import goals, supply, tree

FORK = "wood 0,-1 1,-1; leaf -1,-1 0,-2 1,-2 2,-2; fruit 1,-3"
EIGHT_WOOD = "wood 0,-1 1,-1 1,-2 1,-3 2,-3 2,-4 2,-5"


@pytest.mark.parametrize("action, reason", [
    ("place wood 1 0", "on the pot"),
    ("place wood 0 0", "a tile there already"),
    ("place leaf 1 -2", "a tile there already"),
    ("place wood 0 -3", "Wood must touch wood"),
    ("place leaf 256 -99999999999999999999", "A leaf must touch wood"),
    ("place flower 5 -5", "must touch a leaf"),
    ("place fruit 2 -1", "two leaves that touch each other"),
    ("place fruit 2 -3", "another fruit"),
    ("place stone 2 -1", "Name wood, leaf, flower or fruit"),
    ("place wood 2", "and a cell"),
    ("meditate 1", "only place a tile"),
    ("discard wood", "only place a tile"),
    ("dome", "did you mean “done”"),
])
def test_an_illegal_step_is_refused_with_its_reason(table, action, reason):
    assert reason in table.start(FORK).play("cultivate").refusal(action)


def test_each_phase_says_what_is_due(table):
    table.start(stock=supply(wood=5), board=[0, 24, 1, 2])
    assert "meditate or cultivate" in table.refusal("place wood 0 -1")
    assert "from 0 to 3" in table.refusal("meditate 4")
    assert "wood or a leaf" in table.play("meditate 1").refusal("take fruit")
    assert "tile of your choice" in table.play("take wood").refusal("done")
    assert "limit of 5" in table.play("take wood").refusal("done")
    assert "no fruit in your supply" in table.refusal("discard fruit")


def first(**player):
    return {"players": [player, {}]}


@pytest.mark.parametrize("state, reason", [
    (first(tree=tree("wood 1,0")), "wood at 1 0. No tile can lie on the pot"),
    (first(tree=tree("wood 0,0")), "there already"),
    (first(tree=tree("wood 0,-1; leaf 0,-1")), "there already"),
    (first(tree=tree("leaf 5,-7; wood 5,-5 5,-6")), "wood at 5 -5. All wood must be joined"),
    (first(tree=tree("wood 57,57 -57,-57")), "joined to the bud"),
    (first(tree=tree("wood 0,-58")), "from -57 to 57"),
    (first(tree=tree("leaf 0,-1 0,-2")), "leaf at 0 -2. A leaf must touch wood"),
    (first(tree=tree("flower 0,-1")), "must touch a leaf"),
    (first(tree=tree("leaf 0,-1; fruit 1,-2")), "two leaves"),
    (first(tree=tree(FORK + " 2,-3")), "another fruit"),
    (first(tree=tree("wood " + " ".join(f"{q},-1" for q in range(56)))), "55 of them wood"),
    (first(cards=[3, 3]), "Card 3 is in two places"),
    ({**first(cards=[3]), "deck": [3]}, "Card 3 is in two places"),
    ({"board": [0, 1, 2, 12]}, "only used with 4 seats"),
    ({"deck": [47]}, "no card 47"),
    ({"deck": [None]}, "deck[0]"),
    ({"goals": ["brown", "green"]}, "three goal colours"),
    ({"goals": ["brown", "green", "brown"]}, "named twice"),
    ({"goals": ["brown", "green", "pnik"]}, "“pink”"),
    (first(claimed=goals("pink 0")), "not in play"),
    (first(renounced=goals("brown 1")), "not in play"),
    (first(claimed=goals("brown 0", "brown 2")), "more than one brown"),
    ({"players": [{"claimed": goals("blue 0")}] * 2}, "two seats"),
    ({"turns_left": 2}, "must be null"),
    ({"deck": []}, "must be 1 to 3"),
    ({"deck": [], "turns_left": 0}, "must be 1 to 3"),
    ({"deck": [], "turns_left": 4}, "must be 1 to 3"),
    ({"phase": "take"}, "still to be chosen"),
    ({"phase": "goal"}, "can be claimed"),
    ({"phase": "discard"}, "above its limit"),
])
def test_an_impossible_position_is_refused(table, state, reason):
    table.start(seats=2, goals=["brown", "green", "blue"])
    assert reason in table.engine.refusal("set", state=state)


def test_a_named_card_leaves_the_piles_that_are_left_out(table):
    table.start(seats=2, board=[0, 2, 34, 41], deck=[4, 6, 14]).set(**first(cards=[34, 6]))
    assert (table["board"], table["deck"], table["turns_left"]) == ([4, 0, 2, 41], [14], None)
    table.set(**first(cards=[0]))
    assert (table["board"], table["deck"], table["turns_left"]) == ([14, 4, 2, 41], [], 3)


def test_a_turn_goes_on_unless_it_is_started_afresh(table):
    table.start(seats=2).play("cultivate", "place leaf 0 -1", "place flower 0 -2")
    assert not table.set(**first(supply={"flower": 2})).legal("place flower")
    assert table.set(phase="start").play("cultivate").legal("place flower")
    assert table.play("done")["passes"] == 1


def test_a_goal_that_is_set_as_met_waits_for_the_next_tile(table):
    assert table.start(EIGHT_WOOD).play("cultivate")["phase"] == "place"
    assert table.play("place leaf -1 -1").legal("claim") == ["claim brown 0"]


def test_goals_are_offered_in_order_also_for_a_helper(table):
    table.start("wood 1,-1 2,-1 3,-1 0,-1 1,-2 2,-2", board=[14, 0, 1, 2],
                goals=["blue", "pink", "brown"], others=[{"renounced": goals("brown 0")}])
    table.play("meditate 0", "place wood 4 -1", "claim brown 0", "claim blue 0")
    assert table["score"]["goals"] == 12 and table.legal("place wood")


@pytest.mark.parametrize("colors, reason", [
    ("brown,green", "3 to 5"), ("brown,green,purple", "purple"), ("blue,pink,blue", "twice")])
def test_bad_goal_colours_are_refused(parlor, colors, reason):
    result = parlor.run("match", "bonsai", "easy", "easy", "--set", "goals=" + colors, status=2)
    assert reason in result.stderr


def test_goal_colours_are_chosen_or_drawn(table):
    table.engine("new", options={"goals": "blue,brown,pink,green"})
    assert sorted(table["goals"]) == ["blue", "brown", "green", "pink"]
    drawn = set()
    for seed in range(80):
        table.engine("new", seed=seed)
        drawn.add(frozenset(table["goals"]))
    assert len(drawn) == 10 and {len(colors) for colors in drawn} == {3}


@pytest.mark.parametrize("claimed, target, winners", [
    (["brown 2", "pink 2", "blue 2"], 45, [0]),
    (["brown 2", "pink 2", "blue 2"], 46, []),
    (["brown 2", "pink 2"], 1, []),
])
def test_solo_needs_three_goals_and_the_target(table, claimed, target, winners):
    table.start(seats=1, options={"target": target}, board=[0, 2, 34, 41], deck=[4])
    table.set(players=[{"claimed": goals(*claimed)}]).skip(1)
    assert table["turns_left"] == 1
    assert table.skip(1).reply["over"] and table.reply["winners"] == winners


def test_solo_passes_run_down_the_deck_and_a_helper_discards_nothing_more(table):
    table.reply = table.engine("new", seats=1, seed=1)
    assert table["supply"] == supply(wood=1, leaf=1) and len(table["deck"]) == 28
    assert not table.skip(28).reply["over"] and table.skip(1).reply["over"]
    table.start(seats=1, stock=supply(), board=[0, 2, 34, 14]).play("meditate 3", "done")
    assert table["discards"] == [34]


def test_a_view_hides_the_deck_and_nothing_else(table):
    state = table.start(FORK, cards=[34, 21, 14]).engine.state()
    assert table.engine.view(1) == {**state, "deck": [None] * len(state["deck"])}


def test_the_terminal_draws_the_tree_and_tells_the_game(parlor):
    typed = "cultivate\nplace wood 0 -1\nplace leaf 9 9\nplace leaf 1 -2\ndone\nquit\n"
    text = parlor.run("play", "bonsai", "easy", "--text", "--seed", 2, typed=typed).stdout
    assert "A leaf must touch wood." in text and "placed a leaf for 3 points" in text
    assert "Parchments ?" in text and "cards left in the deck" in text
    assert """
  r  -3         1   2
  r  -2       0   L   2
  r  -1    -1   W   1
  r   0   #   #   B   #   #   #
  r   1     #   #   #   #   #
  r   2       #   #   #   #
""" in text


def test_one_seat_is_the_solo_game_in_the_terminal(parlor):
    text = parlor.run("play", "bonsai", "--seats", 1, "--text", "--set", "target=80",
                      typed="cultivate\ndone\n" * 29).stdout
    assert "To win: three goals and 80 points" in text and "0 of the 80 points needed" in text
    assert "2 seats, not 1" in parlor.run("play", "bonsai", "easy", "--seats", 1, status=2).stderr

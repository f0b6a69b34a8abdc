"""The two games that `parlor new plugin` writes."""

import pytest

from support.kit import TEMPLATES, output_of
from support.programs import SANITIZED, Engine


@pytest.mark.parametrize("kind", TEMPLATES)
def test_its_own_test_passes(kind):
    assert output_of(TEMPLATES[kind].with_name(f"{kind}_template_test")) == ""


@pytest.mark.parametrize("kind, games, least", [("turns", 400, 0.6), ("realtime", 6, 0.8)])
def test_its_bot_beats_random_play(parlor, kind, games, least):
    result = parlor.json("match", "my_game", "medium", "random", "--games", games, "--seed", 1,
                         "--plugin", TEMPLATES[kind])
    assert result["bots"][0]["score"] > least


def test_hands_and_bids_are_secret(parlor):
    with Engine(parlor, "my_game", "--plugin", TEMPLATES["turns"]) as engine:
        action = engine("new", seats=3, seed=1)["legal"][1][4]
        engine.act(1, action)
        assert f"bid {engine.view(1)['players'][1]['bid']}" == action
        assert engine.view(0)["players"][1] == {"hand": [None] * 8, "bid": None, "spent": [0] * 9}


@pytest.mark.parametrize("size", ["760x900"] if SANITIZED else ["760x900", "960x640"])
@pytest.mark.parametrize("kind, moment, words", [
    ("turns", ["--moves", 18, "--at", 1200], "Bot 5"), ("realtime", ["--moves", 400], "54s")])
def test_six_seats_fit_the_smallest_windows(shoot, kind, moment, words, size):
    screen, _ = shoot("my_game", "--plugin", TEMPLATES[kind], "--seats", 6, "--size", size, *moment)
    assert screen.flaws() == [] and screen.says(words)

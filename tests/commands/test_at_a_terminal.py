"""A person at a real terminal, who knows only what it shows."""

import re
import time
import unicodedata

import pytest

from server.players import Player
from support.preferences import store
from support.saves import save_position, stored_actions

PROMPT = r"> \Z"
DICE = ("play", "liars_dice", "easy", "--seed", 2, "--set", "boosters=false")


@pytest.fixture
def sit(parlor):
    store(parlor, bot_speed="instant")
    return lambda *line, **options: Player(parlor.home, *line, on_pty=True, **options)


def answer(person, line):
    start = len(person.shown)
    person.type(line)
    person.expect(PROMPT)
    return person.shown[start:].decode()


def width(line):
    return sum(1 + (unicodedata.east_asian_width(letter) in "WF") for letter in line)


@pytest.mark.parametrize("game, language, lesson", [
    ("liars_dice", "de", "Würfel"), ("san_juan", "zh_TW", "城鎮"), ("bonsai", "en", "tree")])
def test_a_first_game_teaches_and_fits_a_narrow_terminal(sit, game, language, lesson):
    line = ("play", game, "easy", "--seed", 3)
    with sit(*line, env={"LANGUAGE": language}, columns=48) as person:
        try:
            while person.expect(PROMPT):
                person.type("1")
        except AssertionError:
            lines = person.finish().splitlines()
    assert max(map(width, lines)) in (47, 48) and person.history()[0]["finished"]
    titles = [line for line in lines if line.startswith("» ")]
    assert len(set(titles)) == len(titles) == 3 and lesson in titles[0]
    with sit(*line) as person:
        person.expect(PROMPT)
        assert "»" not in person.shown.decode()


def test_a_number_counts_only_once_it_has_been_shown(sit, parlor):
    with sit(*DICE) as person:
        person.expect(PROMPT)
        assert "… bid 10 6" in person.shown.decode()
        second = re.search(r" 2\) (bid \d \d)", answer(person, "2"))[1]
        assert stored_actions(parlor)[-1] != second
        answer(person, "2")
        answer(person, "９\u3000６")
        assert {second, "bid 9 6"} <= set(stored_actions(parlor))


def test_a_long_list_names_every_move_and_a_card_is_typed_as_it_is_read(sit, parlor):
    buildings = [{"card": card} for card in ("crane", "well", "tower", "smithy", "chapel")]
    hand = ["sugar_mill", "market_stand", "poor_house", "archive", "gold_mine", "indigo_plant"]
    save_position(parlor, "san_juan", 2, {"governor": 0, "players": [
        {"hand": hand, "buildings": buildings}, {"hand": []}]})
    with sit("play", "san_juan", "--continue") as person:
        person.expect(PROMPT)
        listed = answer(person, "builder")
        for card in hand:
            assert re.search(rf"build {card}(  |\r)", listed)
            assert f"build {card} over 2, 3, 4, 5" in listed
        assert "You built the Poor house" in answer(person, "Poor House")
        assert "undone" in answer(person, "undo")
        assert "Your hand" in answer(person, "look") and "concede" in answer(person, "help me")


def test_the_clock_waits_while_the_rules_are_read(sit):
    with sit(*DICE, "--set", "timer=2") as person:
        person.type("rules")
        person.expect("(?s)Or call the liar.*" + PROMPT)
        time.sleep(2.5)
        assert "You bid" not in answer(person, "help")
        person.expect("You (bid|challenged)")

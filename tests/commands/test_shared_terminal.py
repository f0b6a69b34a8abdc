"""Several people at one terminal."""

import re

DICE = r"(Player \d): \[\d\]"


def test_the_screen_is_cleared_and_passed_on_between_turns(parlor):
    told = parlor.run("play", "liars_dice", "person", "--text", "--seed", 1, "--set", "dice=1",
                      "--set", "boosters=false", typed="\nbid 1 6\n\nchallenge\n").stdout
    first, second, end = told.split("\f")
    called = [page.partition("Pass the screen to ")[2].partition(",")[0]
              for page in (first, second)]
    assert sorted(called) == ["Player 1", "Player 2"]
    for page, player in zip((first, second), called):
        before, _, after = page.partition("press Enter")
        assert not re.search(DICE, before) and re.findall(DICE, after) == [player]
    assert " won" in end and "You won" not in end
    assert parlor.json("history")[0]["finished"]


def test_the_others_play_on_when_one_concedes(parlor):
    play = ("play", "liars_dice", "--text")
    told = parlor.run(*play, "person", "person", "--seed", 1, typed="\nconcede\n").stdout
    assert "Player 1 conceded. A bot takes that seat." in told
    (match,) = parlor.json("history")
    assert not match["finished"]
    assert [seat.get("left") for seat in match["seats"]] == [True, None, None]

    told = parlor.run(*play, "--continue", typed="\n1\n\n1\n\nconcede\n").stdout
    assert "Player 1 (bot) bid" in told and "to Player 1" not in told
    assert "Player 1 (bot): [?]" in told and "Player 3 won" in told
    (match,) = parlor.json("history")
    assert (match["conceded"], match["winners"]) == ([0, 1], [2])


def test_a_real_time_game_has_keys_for_two(parlor):
    refusal = parlor.run("play", "soccar", "person", "person", "easy", status=2).stderr
    assert "at most 2" in refusal

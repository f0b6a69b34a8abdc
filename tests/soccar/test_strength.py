"""Each level beats the one below it, alone and in a team of three."""

import pytest

from support.programs import SANITIZED

LADDER = [("easy", "random", 0.80), ("medium", "easy", 0.85), ("hard", "medium", 0.75)]


@pytest.mark.parametrize("team_size, games", [(1, 20), (3, 8)])
@pytest.mark.parametrize("stronger, weaker, target", LADDER)
def test_a_level_beats_the_one_below(parlor, stronger, weaker, target, team_size, games):
    games, minutes = (1, 1) if SANITIZED else (games, 5)
    result = parlor.json("match", "soccar", *[stronger, weaker] * team_size, "--games", games,
                         "--set", f"minutes={minutes}", "--seed", 1, "--jobs", 1)
    wins = result["bots"][0]["wins"]
    print(f"{team_size}v{team_size}: {stronger} beats {weaker} in {wins} of {games}")
    assert [bot["faults"] for bot in result["bots"]] == [0] * len(result["bots"])
    assert SANITIZED or wins >= target * games

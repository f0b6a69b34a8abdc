import json
import signal
import subprocess

import pytest

from support.programs import TEST_PLUGINS
from support.waiting import eventually

PEBBLES = ("--plugin", TEST_PLUGINS / "good" / "pebbles.so")


def without_times(result):
    return [result["moves"]] + [{**bot, "slowest_move_ms": 0} for bot in result["bots"]]


def test_a_seed_and_an_effort_repeat_with_any_number_of_jobs(parlor):
    line = ["match", "liars_dice", "search", "easy", "medium", "--games", 30, "--effort", 40]
    first = parlor.json(*line, "--seed", 1, "--jobs", 1)
    assert without_times(first) == without_times(parlor.json(*line, "--seed", 1, "--jobs", 3))
    assert without_times(first) != without_times(parlor.json(*line, "--seed", 2))
    assert [bot["name"] for bot in first["bots"]] == ["search", "easy", "medium"]
    assert sum(bot["score"] for bot in first["bots"]) == pytest.approx(1)
    assert all(bot["wins"] + bot["draws"] + bot["losses"] == 30 for bot in first["bots"])


def test_seats_rotate_and_the_interval_is_wilsons(parlor):
    result = parlor.json("match", "pebbles", "greedy", "greedy", "--set", "pile=1", *PEBBLES)
    assert (result["games"], result["moves"]) == (100, 100)
    for bot in result["bots"]:
        assert (bot["wins"], bot["mean_points"]) == (50, 0.5)
        assert bot["ci95"] == pytest.approx([0.4038, 0.5962], abs=1e-4)


@pytest.mark.parametrize("bot, cause", [("cheat", "not legal"), ("sleepy", "out of time")])
def test_a_fault_loses_the_game_and_is_reported(parlor, tmp_path, bot, cause):
    result = parlor.run("match", "pebbles", bot, "greedy", "--games", 2, "--move-time", 10,
                        "--json", "--record", tmp_path / "games", *PEBBLES)
    faulty, sound = json.loads(result.stdout)["bots"]
    assert (faulty["faults"], faulty["losses"], sound["wins"]) == (2, 2, 2)
    assert cause in result.stderr
    parlor.run("replay", tmp_path / "games" / "pebbles-0002.json", "--verify", *PEBBLES)


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_keeps_what_is_finished(parlor, tmp_path, number):
    folder = tmp_path / "games"
    process = parlor.start("match", "liars_dice", "search", "easy", "--games", 1000000, "--effort",
                           200, "--json", "--record", folder, stdout=subprocess.PIPE)
    try:
        eventually(lambda: list(folder.glob("*.json")) or process.poll())
        process.send_signal(number)
        result = json.loads(process.communicate(timeout=60)[0])
    finally:
        process.kill()
    assert 0 < result["games"] == len(list(folder.iterdir())) < 1000000

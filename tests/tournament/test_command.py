import json
import os
import pty
import signal

import pytest

from support.programs import SANITIZED, TEST_PLUGINS, file_size_limit
from support.tournaments import read_rows, running, stored_games

PEBBLES = ("--plugin", TEST_PLUGINS / "good" / "pebbles.so")
DICE = ("tournament", "liars_dice", "random", "easy", "search", "--effort", 20, "--set", "dice=2")
ENDLESS = ("tournament", "liars_dice", "search", "easy", "--effort", 300, "--games", 10000000,
           "--name", "long")


def test_every_pair_plays_each_deal_from_both_seats(parlor, tmp_path):
    result = parlor.json(*DICE, "--games", 20, "--seed", 1, "--csv", tmp_path / "games.csv",
                         "--record", tmp_path / "replays")
    standings = result["standings"]
    assert result["games"] == 60 and standings[0]["name"] == "easy"
    assert [bot["elo"] for bot in standings] == sorted((bot["elo"] for bot in standings))[::-1]
    rows = read_rows(tmp_path / "games.csv")
    for bot in standings:
        assert bot["ci95"][0] < bot["elo"] < bot["ci95"][1] and not bot["disqualified"]
        assert bot["wins"] + bot["draws"] + bot["losses"] == 40
        assert bot["wins"] == sum(row["winner"] == bot["name"] for row in rows)
    deals = {}
    for row, path in zip(rows, sorted((tmp_path / "replays").iterdir()), strict=True):
        replay = json.loads(path.read_text())
        seats = [seat["bot"] for seat in replay["seats"]]
        assert seats == [row["first"], row["second"]]
        assert seats[replay["result"]["winners"][0]] == row["winner"]
        deals.setdefault((replay["seed"], row["deal"]), []).append(seats)
    assert len({seed for seed, _ in deals}) == 30
    assert all(first == second[::-1] for first, second in deals.values())


@pytest.mark.parametrize("game, flags", [
    ("san_juan", ()), ("bonsai", ()), ("soccar", ("--set", "minutes=1", "--seats", 4))])
def test_it_plays_each_game_and_keeps_true_replays(parlor, tmp_path, game, flags):
    result = parlor.json("tournament", game, "random", "easy", "--games", 2, "--effort", 5,
                         "--seed", 1, "--record", tmp_path, *flags)
    assert [(bot["name"], bot["wins"]) for bot in result["standings"]] == [
        ("easy", 2), ("random", 0)]
    parlor.run("replay", tmp_path / f"{game}-0002.json", "--verify")


def test_in_a_gauntlet_only_the_first_bot_meets_the_others(parlor):
    text = parlor.run(*DICE, "easy", "--gauntlet", "--games", 15, "--seed", 1).stdout
    assert "45 games" in text and "dice=2" in text and "random is weaker than easy #2" in text
    result = parlor.json("tournament", "--name", "liars_dice-1")
    assert {bot["name"]: sum(map(sum, bot["against"])) for bot in result["standings"]} == {
        "random": 45, "easy": 15, "easy #2": 15, "search": 15}


def test_sprt_stops_at_the_same_game_with_any_number_of_jobs(parlor):
    line = ["tournament", "liars_dice", "easy", "medium", "--sprt", "--seed", 2, "--effort", 20]
    one, many = parlor.json(*line, "--jobs", 1), parlor.json(*line, "--jobs", 5)
    assert (one["sprt"], one["finished"]) == ("weaker", True) and one["games"] < 300
    assert many["standings"] == one["standings"] and stored_games(parlor) == 2 * one["games"]
    assert "Proved: medium is stronger than easy" in parlor.run(
        "tournament", "--name", many["name"]).stdout
    assert parlor.json(*line, "--games", 4)["sprt"] == "open"


def test_kills_neither_lose_a_game_nor_count_one_twice(parlor, tmp_path):
    line = ["tournament", "liars_dice", "search", "easy", "random", "--seed", 3,
            "--effort", 20 if SANITIZED else 100]
    resumed = [*line, "--name", "killed", "--jobs", 2, "--record", tmp_path / "replays"]
    games, more, interruptions = 0, 100, 0
    while interruptions < 2:
        games += more
        with running(parlor, *resumed, "--games", games) as process:
            process.send_signal(signal.SIGKILL)
        # A fast machine may finish before the kill.
        if stored_games(parlor) < 3 * games:
            interruptions += 1
        else:
            more *= 2
        assert games < 10000
    result = parlor.json(*resumed, "--csv", tmp_path / "killed.csv")
    whole = parlor.json(*line, "--games", games, "--csv", tmp_path / "whole.csv")
    assert result["games"] == 3 * games and result["standings"] == whole["standings"]
    assert read_rows(tmp_path / "killed.csv") == read_rows(tmp_path / "whole.csv")
    assert len(list((tmp_path / "replays").glob("*.json"))) == 3 * games


def test_ctrl_c_keeps_what_is_finished_and_a_terminal_shows_progress(parlor):
    reader, terminal = pty.openpty()
    with running(parlor, *ENDLESS, "--json", stderr=terminal) as process:
        assert "being played" in parlor.run(*ENDLESS, status=1).stderr
        process.send_signal(signal.SIGINT)
        result = json.loads(process.stdout.read())
        assert process.wait() == 0
    assert not result["finished"] and result["games"] == stored_games(parlor)
    assert b" of 10000000 games" in os.read(reader, 65536)
    os.close(reader)
    os.close(terminal)


def test_more_games_are_added_to_those_that_were_played(parlor):
    parlor.json(*DICE, "--games", 3, "--seed", 1, "--name", "Zoë's; --")
    grown = parlor.json("tournament", "--name", "Zoë's; --", "--games", 8)
    assert grown["standings"] == parlor.json(*DICE, "--games", 8, "--seed", 1)["standings"]


def test_a_name_is_not_resumed_as_another_tournament(parlor):
    parlor.run(*DICE, "--games", 2, "--seed", 1, "--name", "cup")
    for line, cause in [
            ((*DICE, "medium"), "its bots are “random”, “easy”, “search”"),
            ((*DICE, "--set", "dice=3"), "“dice” is 2, not 3"),
            ((*DICE, "--effort", 21), "--effort 20"),
            ((*DICE, "--seed", 2), "another --seed"),
            ((*DICE, "--gauntlet"), "without --gauntlet"),
            ((*DICE, "--seats", 4), "2 seats"),
            ((*DICE, "--games", 1), "can only grow"),
            (("tournament", "bonsai", "easy", "random"), "its game is liars_dice")]:
        result = parlor.run(*line, "--name", "cup", status=2)
        assert cause in result.stderr and "Another --name" in result.stderr
    assert "“cup”" in parlor.run("tournament", "--name", "cap", status=2).stderr
    assert stored_games(parlor) == 6


def test_a_fault_loses_the_game_and_is_reported(parlor, tmp_path):
    line = ["tournament", "pebbles", "cheat", "greedy", "--games", 4, *PEBBLES]
    result = parlor.run(*line, "--json", "--csv", tmp_path / "games.csv")
    sound, faulty = json.loads(result.stdout)["standings"]
    assert (sound["wins"], sound["faults"], faulty["faults"]) == (4, 0, 4)
    assert "not legal" in faulty["first_fault"]["cause"] and "not legal" in result.stderr
    assert all("not legal" in row["fault"] for row in read_rows(tmp_path / "games.csv"))
    assert "cheat lost 4 games by a fault. In game 1: it chose" in parlor.run(*line).stdout


def test_a_full_disk_ends_it_and_it_can_be_resumed(parlor):
    line = [*DICE, "--games", 200, "--name", "full"]
    result = parlor.run(*line, "--json", status=1, preexec_fn=file_size_limit(200000))
    assert "full" in result.stderr and json.loads(result.stdout)["games"] == stored_games(parlor)
    assert parlor.json(*line)["games"] == stored_games(parlor) == 600


@pytest.mark.parametrize("line, status, cause", [
    ("", 2, "GAME BOT..."),
    ("liars_dice easy", 2, "two bots or more"),
    ("liars_dice easy medum", 2, "“medium”"),
    ("liars_dice easy easy easy --sprt", 2, "two bots, not 3"),
    ("liars_dice easy easy --seats 3", 2, "equally"),
    ("liars_dice" + " easy" * 65, 2, "at most 64"),
    ("liars_dice" + " easy" * 6 + " --games 100000000", 2, "games in all"),
    ("liars_dice easy easy --name " + "x" * 65, 2, "1 to 64"),
    ("liars_dice easy easy --csv no/such/folder.csv", 1, "cannot write no/such/folder.csv"),
])
def test_a_wrong_line_is_refused_before_anything_is_stored(parlor, line, status, cause):
    result = parlor.run("tournament", *line.split(), status=status)
    assert cause in result.stderr and not result.stdout and not parlor.database.exists()

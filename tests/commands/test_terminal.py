"""`play --text`, and through it saving, continuing and faults of the store."""

import contextlib
import random
import re
import sqlite3
import subprocess
import time

import pytest

from support.programs import TEST_PLUGINS, file_size_limit, without_privileges
from support.saves import run_sql

PLAY = ("play", "liars_dice", "easy", "--text", "--seed", 2)
CONTINUE = ("play", "liars_dice", "--continue", "--text")
FIRST_CHOICES = "1\n" * 2000


def story(output):
    return re.findall(r"^\w.* (?:bid \d.*\.|challenged .*)$", output, re.MULTILINE)


def test_a_whole_game_lands_in_the_history(parlor):
    result = parlor.run(*PLAY, typed="nonsense\nrules\nlist\n" + "x" * 5000 + "\n" + FIRST_CHOICES)
    for words in ("Pick a booster first", "Keep your dice", "too long", "Game over"):
        assert words in result.stdout
    assert "without the mouse" not in result.stdout
    (match,) = parlor.json("history")
    assert match["finished"] and match["game"] == "liars_dice" and match["moves"] > 10
    assert "seed" not in match and "won" in parlor.run("history").stdout


def test_a_game_that_is_continued_goes_on_as_it_would_have(parlor):
    options = ("--set", "boosters=false")
    straight = parlor.run(*PLAY, *options, typed=FIRST_CHOICES).stdout
    before = parlor.run(*PLAY, *options, typed="1\n" * 7 + "quit\n").stdout
    assert [match["finished"] for match in parlor.json("history")] == [False, True]
    after = parlor.run(*CONTINUE, typed=FIRST_CHOICES).stdout
    assert story(before) + story(after) == story(straight)
    assert "no unfinished" in parlor.run(*CONTINUE, status=1).stderr


def test_with_no_display_the_launcher_is_a_menu(parlor):
    parlor.program = parlor.program.with_name("parlor")
    result = parlor.run(typed="LIARS_DICE\n99\n3\nmedium\nconcede\n")
    assert "no display" in result.stderr and "You conceded" in result.stdout
    (match,) = parlor.json("history")
    assert sorted(seat.get("bot", "") for seat in match["seats"]) == [""] + ["medium"] * 3


def test_watching_and_a_game_with_no_words_of_its_own(parlor):
    assert " won" in parlor.run("play", "liars_dice", "easy", "medium", "--watch", "--text").stdout
    result = parlor.run("play", "pebbles", "greedy", "--text", "--plugin",
                        TEST_PLUGINS / "good" / "pebbles.so", typed=FIRST_CHOICES)
    assert "turn: You" in result.stdout and "Game over" in result.stdout


def test_kill_9_at_any_moment_loses_no_action_that_was_shown(parlor):
    chance = random.Random(1)
    parlor.run("play", "liars_dice", *["medium"] * 7, "--text", "--set", "boosters=false")
    for _ in range(15):
        (before,) = [match for match in parlor.json("history") if not match["finished"]] or [None]
        if not before:
            break
        process = parlor.start(*CONTINUE, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
        process.stdin.write("1\n" * 200)
        process.stdin.flush()
        shown = process.stdout.readline()
        time.sleep(chance.uniform(0, 0.01))
        process.kill()
        shown += process.stdout.read()
        process.wait()
        (after,) = parlor.json("history")
        assert after["moves"] - before["moves"] - len(story(shown)) in (0, 1)


def test_several_programs_share_a_new_database(parlor):
    processes = [parlor.start("play", "liars_dice", "easy", "easy", "--watch", "--text",
                              stdout=subprocess.DEVNULL, stderr=subprocess.PIPE) for _ in range(4)]
    assert [process.communicate(timeout=120)[1] for process in processes] == [b""] * 4
    assert [match["finished"] for match in parlor.json("history")] == [True] * 4


def overwrite(parlor, start, contents):
    whole = parlor.database.read_bytes()
    parlor.database.write_bytes(whole[:start] + contents + whole[start + len(contents):])


def assert_plays_unsaved(parlor, cause, **options):
    result = parlor.run(*PLAY, typed=FIRST_CHOICES, **options)
    assert "Game over" in result.stdout
    for words in ("not saved", str(parlor.database), cause):
        assert words in result.stderr
    assert result.stderr.count("\n") == 1


def spoil_the_free_pages_of_a_large_file(parlor):
    run_sql(parlor, "INSERT INTO inputs VALUES (0, 0, 0, zeroblob(5000000))")
    run_sql(parlor, "DELETE FROM inputs")
    overwrite(parlor, 36, (1).to_bytes(4, "big"))


@pytest.mark.parametrize("harm, cause", [
    (spoil_the_free_pages_of_a_large_file, "damaged"),
    (lambda parlor: overwrite(parlor, 0, b"not a database at all"), "damaged"),
    (lambda parlor: overwrite(parlor, 4096, b"\xaa" * 16384), "damaged"),
    (lambda parlor: parlor.database.write_bytes(parlor.database.read_bytes()[:6000]), "damaged"),
    (lambda parlor: run_sql(parlor, "PRAGMA user_version = 999"), "newer Parlor"),
    (lambda parlor: run_sql(parlor, "PRAGMA application_id = 7"), "another program"),
])
def test_a_bad_database_is_named_and_left_as_it_is(parlor, harm, cause):
    parlor.run(*PLAY, typed="1\n1\n")
    harm(parlor)
    before = parlor.database.read_bytes()
    assert_plays_unsaved(parlor, cause)
    assert cause in parlor.run("history", status=1).stderr
    assert parlor.database.read_bytes() == before
    assert list(parlor.home.iterdir()) == [parlor.database]


def test_a_locked_database_does_not_stop_play(parlor):
    parlor.run(*PLAY, typed="1\n1\n")
    with contextlib.closing(sqlite3.connect(parlor.database)) as database:
        database.execute("BEGIN IMMEDIATE")
        assert_plays_unsaved(parlor, "locked")
    assert len(parlor.json("history")) == 1


def test_a_read_only_home_can_still_be_read(parlor):
    parlor.home.mkdir(mode=0o555)
    assert_plays_unsaved(parlor, "read-only", prefix=without_privileges())
    parlor.home.chmod(0o755)
    parlor.run(*PLAY, typed="1\n1\n")
    before = parlor.database.read_bytes()
    parlor.home.chmod(0o555)
    assert_plays_unsaved(parlor, "read-only", prefix=without_privileges())
    continued = parlor.run(*CONTINUE, typed=FIRST_CHOICES, prefix=without_privileges())
    assert "Game over" in continued.stdout and "not saved" in continued.stderr
    assert parlor.database.read_bytes() == before
    parlor.home.chmod(0o755)


@pytest.mark.parametrize("room", [0, 60000])
def test_a_full_disk_keeps_what_was_saved(parlor, room):
    parlor.run(*PLAY, typed="1\n1\n")
    (before,) = parlor.json("history")
    assert_plays_unsaved(parlor, "disk is full", preexec_fn=file_size_limit(room))
    assert parlor.json("history")[-1] == before


def test_a_log_that_no_longer_replays_is_kept(parlor):
    parlor.run(*PLAY, typed="1\n1\n")
    run_sql(parlor, "UPDATE actions SET action = 'bid 99 9' WHERE number = 2")
    before = parlor.json("history")
    assert "action 3" in parlor.run(*CONTINUE, status=1).stderr
    assert parlor.json("history") == before

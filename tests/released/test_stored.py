"""What a release has stored opens whole in this one."""

import json
import subprocess

from server.cups import Cup
from server.guests import Guest
from support.programs import BUILD, SANITIZED
from support.saves import run_sql
from support.server import Server

GAMES = ["bonsai", "liars_dice", "san_juan", "soccar"]


def as_then(now, then):
    """`now` without the members that later releases have added."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {key: as_then(now[key], then[key]) for key in then if key in now}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(as_then, now, then))
    return now


def assert_kept(now, then):
    assert then and as_then(now, then) == then


def at_home(parlor, job):
    return subprocess.check_output([BUILD / "tests" / "released_home", job], env=parlor.env)


def test_settings_profiles_ratings_and_positions(parlor, expected, tmp_path):
    now = json.loads(at_home(parlor, "read"))
    for part in ("settings", "profiles", "matches"):
        assert_kept(now[part], expected[part])
    assert sorted(game for profile in expected["profiles"].values()
                  for game in profile["careers"]) == GAMES
    parlor.env["PARLOR_HOME"] = str(tmp_path / "fresh")
    usual = json.loads(at_home(parlor, "read"))["settings"]
    assert [key for key, value in expected["settings"].items() if usual[key] == value] == []


def test_history(parlor, expected):
    assert_kept(parlor.json("history"), expected["history"])
    assert_kept(parlor.json("history", "deleted"), expected["deleted"])
    [deleted] = expected["deleted"]
    parlor.run("history", "undelete", deleted["id"])
    assert len(parlor.json("history")) == len(expected["history"]) + 1


def test_every_match_goes_on_to_an_end_that_replays(parlor, expected):
    begun = [match for match in expected["history"] if not match["finished"]]
    assert sorted({match["game"] for match in begun}) == GAMES
    actions = set(run_sql(parlor, "SELECT match_id, number, seat, action FROM actions"))
    for match in begun:
        if match["game"] != "soccar":
            parlor.run("play", match["game"], "--continue", "--text", "--effort", 1,
                       typed="1\n" * (5 if SANITIZED else 2000) + "concede\n")
    at_home(parlor, "finish")
    assert actions < set(run_sql(parlor, "SELECT match_id, number, seat, action FROM actions"))
    history = {match["id"]: match for match in parlor.json("history")}
    assert len(history) == len(expected["history"])
    for then in begun:
        now = history[then["id"]]
        assert now["finished"] and now["moves"] > then["moves"]
    # Reading plays each match again, and fails unless it comes to its result.
    assert len(json.loads(at_home(parlor, "read"))["matches"]) == len(history)


def test_replays_come_to_their_scores(parlor, release, expected):
    for game in GAMES:
        assert_kept(parlor.json("replay", release / "replays" / f"{game}.json", "--verify"),
                    expected["replays"][game])


def test_a_tournament_keeps_its_games_and_takes_more(parlor, expected, tmp_path):
    then = expected["tournament"]
    assert_kept(parlor.json("tournament", "--name", "kept", "--record", tmp_path / "games"), then)
    assert len(parlor.json("history", "import", *(tmp_path / "games").iterdir())) == then["games"]
    assert parlor.json("tournament", "--name", "kept", "--games", 4)["games"] == 2 * then["games"]


def test_a_servers_rooms_and_routes_go_on(parlor, expected):
    then = expected["server"]
    with Server(parlor) as server:
        for room in then["rooms"].values():
            guest = Guest(server, room["code"], "", token=then["token"])
            assert (guest.update["move"], guest.update["legal"]) == (room["move"], room["legal"])
            guest.act(room["legal"][0])
        lobby = Guest(server, then["lobby"], "Late").last["room"]
        assert (lobby["status"], lobby["options"]["minutes"]) == ("lobby", 3)
        assert_kept(server.request("/api/v1/games/1")[1], then["served"])
        Guest.close_all()


def test_a_servers_tournament_goes_on(parlor, expected):
    then = expected["server"]["cup"]
    with Cup(parlor.home, *then["flags"][1:]) as cup:
        watcher = Guest(cup, then["code"])
        watcher.send("hello", name="Watcher", spectator=True)
        assert_kept(watcher.until("tournament")["standings"], then["standings"])
        watcher.drop()

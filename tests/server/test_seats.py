"""A seat belongs to its token: dropping, returning, the clock, and the match in one's own store."""

import json
import sqlite3
import time
from contextlib import closing

import pytest

from server.guests import TURN_BASED, Guest, seat_bidders, seat_guests
from support.waiting import eventually


def is_connected(room, name):
    return any(member["connected"] for member in room["members"] if member["name"] == name)


@pytest.mark.parametrize("game", TURN_BASED)
def test_a_token_brings_back_the_seat_the_view_and_the_events(server, game):
    code, guests = seat_guests(server, game)
    for _ in range(6):
        mover = next(guest for guest in guests if guest.catch_up()["update"]["legal"])
        mover.act(mover.update["legal"][0])
    old = guests[1]
    old.catch_up()
    heard = [event for _, text in old.frames for event in json.loads(text).get("events", [])]
    old.drop()
    new = Guest(server, code, "Another name", token=old.token)
    assert new.last["start"] == old.last["start"] and new.update["events"] == heard
    for key in ("view", "legal", "move", "to_act"):
        assert new.update[key] == old.update[key]


def test_a_name_gets_no_seat_and_a_second_connection_replaces_the_first(server):
    code, (first, _) = seat_bidders(server)
    name = first.last["start"]["seats"][first.seat]["name"]
    assert Guest(server, code, name).seat is None
    again = Guest(server, code, "", new_token=first.token)
    assert first.farewell() == "replaced"
    again.act("bid 1 2")
    files = list(server.database.parent.glob("server.db*"))
    stored = b"".join(path.read_bytes() for path in files)
    assert name.encode() in stored and first.token.encode() not in stored
    assert not any(path.stat().st_mode & 0o077 for path in files)


def test_the_clock_runs_while_a_player_is_away(server):
    code, (first, second) = seat_bidders(server, timer=600)
    first.drop()
    second.until("room")
    time.sleep(0.3)
    assert Guest(server, code, "", token=first.token).update["clock"]["left_ms"] <= 599700


def test_a_bot_moves_when_time_is_up_and_the_late_move_is_refused(serve):
    _, (first, second) = seat_bidders(serve(turn_time=2), timer=0)
    assert first.update["clock"]["limit_ms"] == 2000 and "clock" not in second.update
    update = first.until("update")
    assert update["stand_in"] and update["move"] == 1
    assert first.refusal("act", move=0, action="bid 1 2") == "stale_move"
    assert first.last["error"]["move"] == 0


def test_a_bot_plays_for_one_who_is_away_who_then_gets_the_result(serve):
    server = serve(away_time=1)
    code, (first, second) = seat_bidders(server, timer=600, dice=2)
    first.drop()
    over = second.play_alone()
    assert Guest(server, code, "", token=first.token).last["over"] == over


def test_a_bot_plays_at_once_for_one_who_leaves_until_they_return(serve):
    server = serve(away_time=600)
    code, (first, second) = seat_bidders(server, timer=600)
    first.send("leave")
    second.await_turn()
    back = Guest(server, code, "", token=first.token)
    second.act(second.update["legal"][0])
    assert back.update["move"] == 1 and back.until("update")["move"] == 1


def stored_replay(player):
    with closing(sqlite3.connect(player.parlor.database)) as database:
        (start, result), = database.execute("SELECT start, result FROM matches")
        actions = database.execute("SELECT seat, action FROM actions ORDER BY number").fetchall()
    return {"format": "parlor-replay", "version": 1, **json.loads(start),
            "result": json.loads(result), "actions": actions}


def test_a_killed_program_gets_its_seat_back_and_stores_the_match_once(server, launch, tmp_path):
    code = server.open_room("san_juan", seats=2)
    ada = Guest(server, code, "Ada")
    command = "Bo", "join", server.invitation(code), "--bot", "random", "--json"
    bo = launch(*command)
    ada.until("update")
    ada.await_turn()
    ada.catch_up()
    bo.kill()
    ticket, = (tmp_path / "Bo" / "seats").iterdir()
    kept = ticket.read_bytes()
    assert ticket.stat().st_mode & 0o077 == 0
    ada.until("room", lambda room: not is_connected(room, "Bo"))
    bo = launch(*command)
    over = ada.play_alone()
    outcome = bo.outcome()
    assert outcome == {"seat": 1 - ada.seat, **{key: over[key] for key in (
        "winners", "conceded", "scores", "moves")}}
    assert not ticket.exists()

    # As if it had been killed again before it left: a restart brings back every stored seat.
    server.restart()
    ticket.write_bytes(kept)
    assert launch(*command).outcome() == outcome
    stored, = bo.history()
    assert stored["finished"] and stored["moves"] == over["moves"]
    for replay in (over["replay"], {**stored_replay(bo), "checksum": over["replay"]["checksum"]}):
        (tmp_path / "replay.json").write_text(json.dumps(replay))
        bo.parlor.run("replay", tmp_path / "replay.json", "--verify")


def test_two_programs_with_one_home_and_name_take_two_seats(server, launch):
    invitation = server.invitation(server.open_room(seats=2))
    twins = [launch("Bo", "join", invitation, "--bot", "random", "--json") for _ in range(2)]
    assert sorted(twin.outcome()["seat"] for twin in twins) == [0, 1]


def test_a_killed_host_brings_its_own_server_back(launch):
    host = launch("Ada", "host", "liars_dice", "--seats", 2, "--set", "boosters=false", "--listen",
                  "127.0.0.1:0", "--text", on_pty=True)
    invitation = host.invitation()
    guest = launch("Bo", "join", invitation, "--bot", "random", "--json")
    host.expect("Your move")
    host.kill()
    host = launch("Ada", "join", invitation, "--bot", "random", "--json")
    outcomes = host.outcome(), guest.outcome()
    assert outcomes[1] == {**outcomes[0], "seat": 1 - outcomes[0]["seat"]}
    assert [len(player.history()) for player in (host, guest)] == [1, 1]


def test_a_host_who_returns_to_a_closed_room_is_told_so(serve, launch, tmp_path):
    server = serve()
    host = launch("Ada", "host", "san_juan", "--bot", "random", env={"PARLOR_SERVER": server.url})
    Guest(server, host.invitation()[:4], "Bo")
    eventually(lambda: any("san_juan" in ticket.read_text()
                           for ticket in (tmp_path / "Ada" / "seats").iterdir()))
    server.kill()
    for path in server.database.parent.glob("server.db*"):
        path.unlink()
    server.start()
    assert "has closed" in host.failure()
    assert not list((tmp_path / "Ada" / "seats").iterdir())


def test_a_bot_that_cannot_play_says_why(server, launch):
    code, _ = seat_bidders(server)
    assert "is taken" in launch("Bo", "join", server.invitation(code), "--bot", "easy").failure()
    assert "no room 0000" in launch("Bo", "join", server.invitation("0000"), "--text").failure()
    typo = launch("Bo", "join", server.invitation(code), "--bot", "eazy")
    typo.finish(2)
    assert "“easy”" in typo.stderr


def test_a_real_time_match_is_driven_conceded_and_stored(server, launch):
    code = server.open_room("soccar", seats=2)
    ada = Guest(server, code, "Ada")
    bo = launch("Bo", "join", server.invitation(code), "--bot", "easy", "--json")
    ada.until("start")
    assert ada.refusal("act", move=0, action="pass") == "not_playing"
    eventually(lambda: server.room(code)["moves"] > 30)
    ada.send("concede")
    over = ada.until("over")
    assert bo.outcome()["winners"] == over["winners"] == [1 - ada.seat]
    assert [match["moves"] for match in bo.history()] == [over["moves"]]
    server.restart()
    assert Guest(server, code, "", token=ada.token).last["over"] == over

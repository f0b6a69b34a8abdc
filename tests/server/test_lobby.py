"""Before, around and between matches."""

import json
from unittest.mock import ANY

from bonsai.test_cards import csv, sheets
from server.guests import Guest, face_bots, names, seat_bidders
from support.waiting import eventually


def test_only_the_host_sets_up_and_starts(server):
    code = server.open_room()
    watcher = Guest(server, code, "Watcher", spectator=True)
    ada = Guest(server, code, "Ada")
    assert ada.last["room"]["host"] == ada.id and ada.refusal("start") == "not_ready"
    bo = Guest(server, code, "Bo")
    for guest in (bo, watcher):
        for kind in ("setup", "start", "kick"):
            assert guest.refusal(kind, bots=["easy"], member=ada.id) == "not_host"
    ada.send("setup", bots=["easy"], options={"dice": 2})
    ada.send("setup", options={"wild_ones": True})
    ada.send("start")
    start = bo.until("start")
    assert (start["options"]["dice"], start["options"]["wild_ones"]) == (2, True)
    assert sorted(seat["name"] or seat["bot"] for seat in start["seats"]) == ["Ada", "Bo", "easy"]
    assert ada.refusal("setup", bots=[]) == "playing" and ada.refusal("start") == "not_ready"


def test_a_bad_setup_changes_nothing_and_runs_nothing(server, tmp_path):
    ada = Guest(server, server.open_room(seats=3), "Ada")
    before = ada.last["room"]
    (tmp_path / "bot.lua").write_text("return {act = function(turn) return turn.legal[1] end}")
    for bots in ("easy", [1], ["eazy"], ["easy"] * 3, [f"exec:touch {tmp_path}/ran"],
                 [str(tmp_path / "bot.lua")]):
        assert ada.refusal("setup", bots=bots, options={"dice": 1}) == "bad_setup"
    for options in (None, {"dice": 0}, {"dice": 1, "seed": 1}):
        assert ada.refusal("setup", bots=["easy"], options=options) == "bad_setup"
    ada.send("setup")
    assert ada.until("room") == before


def test_the_next_to_arrive_takes_over_as_host(server):
    code = server.open_room()
    ada, bo, cy, di = (Guest(server, code, name) for name in ("Ada", "Bo", "Cy", "Di"))
    ada.send("leave")
    assert di.until("room")["host"] == bo.id
    bo.drop()
    room = di.until("room")
    assert (room["host"], names(room)) == (cy.id, ["Cy", "Di"])
    cy.send("start")
    di.until("start")


def test_a_newcomer_is_not_host_over_players_who_have_dropped(server):
    code = server.open_room()
    ada, bo = Guest(server, code, "Ada"), Guest(server, code, "Bo")
    ada.send("start")
    bo.until("start")
    server.restart()
    cy = Guest(server, code, "Cy")
    assert cy.last["room"]["host"] is None and cy.refusal("kick", member=1) == "not_host"
    bo = Guest(server, code, "", token=bo.token)
    assert bo.last["room"]["host"] == bo.id


def test_seats_that_fill_start_it_and_latecomers_watch(server):
    code = server.open_room(seats=3, options={"boosters": False})
    ada = Guest(server, code, "Ada")
    ada.send("setup", bots=["random"])
    assert ada.until("room")["obstacle"] == "2 of 3 seats are taken"
    assert Guest(server, code, "Bo").last["room"]["status"] == "playing"
    cy = Guest(server, code, "Cy")
    assert cy.seat is None and cy.update["legal"] == [] and cy.update["catching_up"]
    assert [player["dice"] for player in cy.update["view"]["players"]] == [[None] * 5] * 3
    assert cy.refusal("act", move=0, action="bid 1 2") == "not_your_seat"
    assert cy.refusal("concede") == "cannot_concede"


def test_bots_give_way_to_people(server):
    code = server.open_room("san_juan")
    ada = Guest(server, code, "Ada")
    ada.send("setup", bots=["easy", "random", "medium"])
    ada.until("room")
    assert Guest(server, code, "Bo").last["room"]["bots"] == ["easy", "random"]


def test_everyone_hears_chat_and_no_two_share_a_name(server):
    code = server.open_room()
    guests = [Guest(server, code, name, spectator=name == "you") for name in ("Ada", "ada", "you")]
    assert names(guests[2].last["room"]) == ["Ada", "ada 2", "you 2"]
    guests[2].send("chat", text="¡Hola! 你好", name="Ada")
    for guest in guests:
        assert guest.until("chat") == {"type": "chat", "from": guests[2].id, "name": "you 2",
                                       "text": "¡Hola! 你好", "at_ms": ANY}


def chat_of(guest):
    guest.catch_up()
    return [json.loads(text) for _, text in guest.frames if b'"type":"chat"' in text]


def test_the_last_lines_of_chat_are_repeated_to_those_who_ask(server, launch):
    code = server.open_room()
    for speaker in "ABCDE":
        guest = Guest(server, code, speaker)
        for number in range(5):
            guest.send("chat", text=f"{speaker}{number}")
        assert len(chat_of(guest)) == 5
    kept = chat_of(Guest(server, code, "Late", chat_since=0))
    assert [line["text"] for line in kept] == [a + b for a in "BCDE" for b in "01234"]
    assert chat_of(Guest(server, code, "Back", chat_since=kept[-3]["at_ms"])) == kept[-2:]
    launch("Bo", "join", server.invitation(code), "--text").expect("E: E4")


def test_one_who_is_removed_stays_out_unless_the_address_is_shared(server):
    code = server.open_room()
    host, near = Guest(server, code, "Ada"), Guest(server, code, "Near")
    far = Guest(server, code, "Far", source="127.0.0.2")
    for guest in (near, far):
        host.send("kick", member=guest.id)
        assert guest.farewell() == "removed"
    assert Guest(server, code, source="127.0.0.2").refusal("hello", name="Other") == "removed"
    assert names(Guest(server, code, "Near").last["room"]) == ["Ada", "Near"]
    Guest(server, server.open_room(), "Far", source="127.0.0.2")


def test_a_removed_player_loses_the_seat_to_a_bot_for_good(server):
    code, guests = seat_bidders(server, dice=1)
    host, other = sorted(guests, key=lambda guest: guest.id)
    for member in (host.id, 99, "2", None):
        assert host.refusal("kick", member=member) == "bad_message"
    host.send("kick", member=other.id)
    assert other.farewell() == "removed"
    assert len(host.play_alone()["winners"]) == 1
    server.restart()
    returning = Guest(server, code)
    assert returning.refusal("hello", token=other.token) == "bad_token"


def test_conceding_and_a_rematch(server):
    code, (first, second) = seat_bidders(server)
    watcher = Guest(server, code, "Watcher", spectator=True)
    old = first.last["start"]["match"]
    assert first.refusal("rematch") == "not_ready"
    second.send("concede")
    over = watcher.until("over")
    assert (over["winners"], over["conceded"]) == ([first.seat], [second.seat])
    assert first.refusal("act", move=0, action="bid 1 2") == "not_playing"
    first.send("rematch")
    assert first.catch_up()["room"]["status"] == "finished"
    second.send("rematch")
    assert watcher.until("start")["match"] != old
    assert first.until("update")["move"] == 0 and server.room(code)["status"] == "playing"


def test_nobody_concedes_for_a_third_person(server):
    _, guests = seat_bidders(server, seats=3)
    assert guests[0].refusal("concede") == "cannot_concede"
    _, alone = face_bots(server, "liars_dice", "easy", "easy")
    alone.send("concede")
    assert alone.until("over")["conceded"] == [alone.seat]


def test_a_client_with_other_rules_takes_no_place(server):
    code = server.open_room(seats=2)
    ada = Guest(server, code, "Ada")
    version = ada.last["welcome"]["rules_version"]
    for hello, refusal in (({"rules_version": version + 1}, "bad_rules"),
                           ({"protocol": 2}, "bad_protocol")):
        other = Guest(server, code)
        other.send("hello", name="Bo", **hello)
        assert other.farewell() == refusal
    assert server.room(code)["status"] == "lobby"


def test_an_empty_room_closes_and_its_match_stays_stored(serve, parlor):
    server = serve(empty_time=2, max_address_rooms=2, max_guesses=10000, db=parlor.database)
    kept = server.open_room()
    Guest(server, kept, "Ada")
    code, guests = seat_bidders(server)
    silent = Guest(server, code)
    guests[0].act("bid 1 2")
    assert server.request("/api/rooms", {})[0] == 429
    for guest in guests:
        guest.drop()
    eventually(lambda: server.request(f"/api/rooms/{code}")[0] == 404)
    assert silent.refusal("hello", name="Late") == "no_room"
    server.open_room()
    assert server.room(kept)["players"] == 1
    server.restart()
    assert server.request(f"/api/rooms/{code}")[0] == 404
    assert [(match["finished"], match["moves"]) for match in parlor.json("history")] == [(False, 1)]


def test_cards_reach_a_room_as_contents_and_never_as_a_path(server, launch, tmp_path):
    files = {f"zen{name}.csv": csv(rows) for name, rows in sheets(lambda id: id + 100).items()}
    folder = tmp_path / "own cards"
    folder.mkdir()
    for name, text in files.items():
        (folder / name).write_text(text)
    path = {"cards": str(folder)}
    status, answer = server.request("/api/rooms", {"game": "bonsai", "options": path})
    assert status == 400 and "text of each file" in answer["error"]
    ada = Guest(server, server.open_room("bonsai"), "Ada")
    assert ada.refusal("setup", options=path) == "bad_setup"

    host = launch("Bo", "host", "bonsai", "--set", f"cards={folder}", "--bot", "random",
                  env={"PARLOR_SERVER": server.url})
    cy = Guest(server, host.invitation()[:4], "Cy")
    assert cy.catch_up()["start"]["options"]["cards"] == files
    assert min(cy.update["view"]["board"]) >= 100 and "own cards" not in json.dumps(cy.last)
    cy.play_alone()
    host.finish()
    assert [match["finished"] for match in host.history()] == [True]

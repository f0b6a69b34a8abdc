"""`--text` in a room, for a person on a terminal and for a script."""

import unicodedata

import pytest

from server.guests import TURN_BASED, Guest, names

NASTY = "\x1b[2J\x1b]0;x\x07\x9b\u202e\u2066\r\n"


def is_plain(text):
    return all(unicodedata.category(letter)[0] != "C" for letter in text.replace("\n", ""))


@pytest.mark.parametrize("game", TURN_BASED)
def test_a_script_hosts_and_plays_a_whole_match(launch, game):
    ada = launch("Ada", "host", game, "--listen", "127.0.0.1:0", "--text",
                 typed="bots random\nstart\n" + "1\n" * 3000)
    assert "Game over" in ada.finish()
    assert [(match["game"], match["finished"]) for match in ada.history()] == [(game, True)]


def test_a_scripts_lines_wait_for_the_rematch(server, launch):
    code = server.open_room(seats=2)
    ada = Guest(server, code, "Ada")
    bo = launch("Bo", "join", server.invitation(code), "--text", typed="concede\nagain\nconcede\n")
    ada.until("over")
    ada.until("room", lambda room: room["members"][1]["rematch"])
    ada.send("rematch")
    ada.until("over")
    assert bo.finish().count("Game over") == len(bo.history()) == 2


def test_a_person_runs_the_lobby_and_plays(server, launch):
    ada = launch("Ada", "host", "liars_dice", "--text", on_pty=True,
                 env={"PARLOR_SERVER": server.address})
    code = ada.invitation()[:4]
    ada.expect(r"Ada \(host\)")
    bo, cy = Guest(server, code, "Bo"), Guest(server, code, "Cy")
    ada.expect("Cy is here")
    for line, answer in (("remove Di", "Nobody here"), ("remove cy", "Cy has left"),
                         ("bots eazy", "did you mean"), ("set dice=9", "1 to 5"),
                         ("set boosters=false", "Options:.*boosters=false"),
                         ("SAY Good Luck", "Ada: Good Luck"), ("start", "The match is on")):
        ada.type(line)
        ada.expect(answer)
    assert cy.farewell() == "removed" and bo.until("chat")["text"] == "Good Luck"
    if bo.until("update")["legal"]:
        bo.act("bid 1 2")
    ada.expect("Your move")
    ada.type("bid 99 9")
    ada.expect("Your move")
    bo.send("chat", text="Hurry up")
    ada.expect("\n» Bo: Hurry up\r\nYour move")
    server.restart()
    ada.expect("Connected again")
    bo = Guest(server, code, "", token=bo.token)
    ada.type("bid 2 3")
    assert bo.until("update")["view"]["bids"][-1]["count"] == 2
    ada.type("quit")
    assert f"parlor join {code}@{server.address} --name 'Ada'" in ada.finish()


def test_refusals_are_in_the_players_language(serve, launch):
    server = serve(max_name=3, max_chat=3, max_address_rooms=1)
    german = {"LANGUAGE": "de", "PARLOR_SERVER": server.url}
    ada = launch("Ada", "host", "liars_dice", "--text", on_pty=True, env=german)
    invitation = ada.invitation()
    ada.expect("1 von 2 Plätzen")
    for line, answer in (("start", "kann noch nicht beginnen"), ("say Hallo", "1 bis 3 Zeichen"),
                         ("bots" + " easy" * 8, "zu viele Bots"), ("bots eazy", "meintest du")):
        ada.type(line)
        ada.expect(answer)
    assert "ein Name 1 bis 3" in launch("Berta", "join", invitation, "--text", env=german).failure()
    assert "so viele Räume" in launch("Bo", "host", "bonsai", "--text", env=german).failure()


def test_a_person_can_quit_while_the_server_is_gone(server, launch):
    ada = launch("Ada", "join", server.invitation(server.open_room()), "--text", on_pty=True)
    ada.expect("In the room")
    server.kill()
    ada.expect("connection is lost")
    ada.type("say anyone?")
    ada.expect("not connected")
    ada.type("quit")
    ada.finish()


def test_a_script_ends_when_the_host_has_taken_the_server_away(launch):
    ada = launch("Ada", "host", "liars_dice", "--listen", "127.0.0.1:0", "--bot", "random")
    bo = launch("Bo", "join", ada.invitation(), "--text")
    bo.type("concede")
    ada.finish()
    bo.expect("connection is lost")
    bo.type("quit")
    assert "Game over" in bo.finish()


def test_a_spectator_sees_the_match_and_stores_nothing(server, launch):
    invitation = server.invitation(server.open_room(seats=2, options={"dice": 1}))
    watcher = launch("Cy", "join", invitation, "--text", "--watch", typed="")
    watcher.expect(r"Cy \(watching\)")
    for name in ("Ada", "Bo"):
        launch(name, "join", invitation, "--bot", "random")
    assert "Game over" in watcher.finish() and watcher.history() == []


def test_a_server_of_many_rooms_needs_a_code(server, launch):
    assert "need a room’s code" in launch("Ada", "join", "--text", env={
        "PARLOR_SERVER": server.address}).failure()


def test_real_time_needs_the_window(server, launch):
    code = server.open_room("soccar")
    ada = launch("Ada", "join", server.invitation(code), "--text")
    ada.finish(2)
    assert "real time" in ada.stderr


def test_names_and_chat_stay_text(server, launch):
    code = server.open_room()
    ada = launch("Ada", "join", server.invitation(code), "--text")
    ada.expect("In the room")
    mal = Guest(server, code, f"%s{NASTY}%n")
    assert names(mal.last["room"])[1] == "%s [2J ]0;x %n"
    for said, heard in ((f"a{NASTY}b", "a [2J ]0;x b"), ("e" + "\u0301" * 50, "e" + "\u0301" * 4),
                        ("👩\u200d🌾 می\u200cروم", "👩\u200d🌾 می\u200cروم")):
        mal.send("chat", text=said)
        assert mal.until("chat")["text"] == heard
    ada.expect("%n: 👩")
    assert is_plain(ada.shown.decode().split("👩")[0])
    assert is_plain(server.log) and "%s [2J ]0;x %n arrived" in server.log
    for invisible in ("", " \t", "\u200b\u202e", "\u3164", "\u2800", "\ufe0f", "\u200d", 7):
        assert Guest(server, code).refusal("hello", name=invisible) == "bad_name"
        assert mal.refusal("chat", text=invisible) == "bad_chat"

"""Whatever one peer sends, the match beside it goes on."""

import json
import socket
from itertools import count

import pytest
import websocket

from server.guests import Guest, face_bots, names, seat_bidders, seat_guests


@pytest.fixture
def server(serve, request):
    """Another room makes a move before and after each test."""
    server = serve(max_message_rate=100000, **getattr(request, "param", {}))
    _, (first, second) = seat_bidders(server, timer=600)
    first.act("bid 1 2")
    yield server
    assert second.act("bid 1 3")["to_act"] == [first.seat]


def test_malformed_messages_are_refused_and_the_seat_plays_on(server):
    code, (first, _) = seat_bidders(server)
    for guest in (first, Guest(server, code)):
        for text in ("", "{", "null", "[]", '"act"', "{}", '{"type":1}', '{"type":"\\ud800"}',
                     '{"type":"chat","text":"\\u0000"}', '{"type":"act","type":"act"}', "é" * 99,
                     '{"type":"act"} {}', "[" * 100000, '{"a":' * 9 + "1" + "}" * 9,
                     '{"type":"act","move":1e999}', '{"type":"welcome"}'):
            guest.socket.send(text)
            assert guest.until("error")["code"] == "bad_message", text
    for members in ({}, {"move": 0}, {"action": "bid 1 2"}, {"move": "0", "action": "bid 1 2"},
                    {"move": -1, "action": "bid 1 2"}, {"move": 2**32, "action": "bid 1 2"},
                    {"move": 0, "action": 1}, {"move": 0, "actions": []},
                    {"move": 0, "actions": "bid 1 2"}, {"move": 0, "actions": ["bid 1 2"] * 257}):
        assert first.refusal("act", **members) == "bad_message", members
    assert first.refusal("hello", name="Again") == "bad_message"
    assert first.act("bid 1 2")["move"] == 1


def test_broken_utf8_ends_the_connection_but_not_the_seat(server):
    code, (first, _) = seat_bidders(server)
    first.socket.send(b'{"type":"chat","text":"\xff"}', websocket.ABNF.OPCODE_TEXT)
    assert first.receive() is None and first.frames[-1][1] == (1007).to_bytes(2, "big")
    Guest(server, code, "", token=first.token).act("bid 1 2")


def test_wrong_moves_change_nothing(server):
    code, (first, second) = seat_bidders(server)
    bid = {"move": 0, "action": "bid 1 2"}
    assert second.refusal("act", **bid) == "not_your_turn"
    assert second.refusal("act", **bid, seat=first.seat) == "not_your_seat"
    assert first.refusal("act", move=1, action="bid 1 2") == "stale_move"
    for action in ("challenge", "bid 99 2", "", "%s%n\x1b", "x" + "é" * 9999):
        assert first.refusal("act", move=0, action=action) == "illegal"
    assert first.refusal("act", move=0, actions=[7]) == "illegal"
    assert server.room(code)["moves"] == 0
    assert first.refusal("act", move=0, actions=["bid 1 2", "bid 1 3"]) == "illegal"
    second.act("bid 1 3")
    assert first.refusal("act", move=0, action="bid 1 4") == "stale_move"
    assert server.room(code)["moves"] == 2


def test_a_wrong_token_gets_nothing(server):
    code, (first, _) = seat_bidders(server)
    _, (elsewhere, _) = seat_bidders(server)
    for hello in ({"token": elsewhere.token}, {"token": first.token[:-1]}, {"token": ""},
                  {"token": None}, {"token": 1}, {"new_token": "short"}, {"new_token": 1}):
        guest = Guest(server, code)
        guest.send("hello", name="Mal", **hello)
        assert guest.farewell() == "bad_token" and list(guest.last) == ["error"]


def test_binary_messages_outside_real_time_are_refused(server):
    code = server.open_room()
    for guest in (Guest(server, code), Guest(server, code, "Ada")):
        guest.socket.send_binary(b"\1\2\3")
        assert guest.until("error")["code"] == "bad_message"
    _, (driver, _) = seat_guests(server, "soccar")
    driver.socket.send_binary(b"\xff" * 40)
    assert driver.until("error")["code"] == "bad_message"


def burst(guest, message, times):
    frame = websocket.ABNF.create_frame(json.dumps(message), websocket.ABNF.OPCODE_TEXT).format()
    guest.socket.sock.sendall(frame * times)


def test_a_flood_of_mistakes_ends_the_connection_but_not_the_seat(server):
    code, (first, second) = seat_bidders(server)
    burst(second, {"type": "act", "move": 0, "action": "bid 1 2"}, 1000)
    assert second.farewell() == "too_fast"
    first.act("bid 1 2")
    Guest(server, code, "", token=second.token).act("bid 1 3")


@pytest.mark.parametrize("message, echo, allowed", [({"type": "chat", "text": "hi"}, b'"chat"', 6),
                                                    ({"type": "setup"}, b'"room"', 40)])
def test_a_flood_reaches_the_others_only_in_part(server, message, echo, allowed):
    code = server.open_room()
    mal, ada = Guest(server, code, "Mal"), Guest(server, code, "Ada")
    ada.frames.clear()
    burst(mal, message, 150)
    assert mal.until("error")["code"] == "too_fast"
    mal.send("leave")
    ada.until("room", lambda room: names(room) == ["Ada"])
    assert allowed <= sum(echo in text for _, text in ada.frames[:-1]) < 100


@pytest.mark.parametrize("server", [{"request_time": 2}], indirect=True)
def test_one_who_never_says_hello_is_sent_away(server):
    code = server.open_room()
    mute, chatty = Guest(server, code), Guest(server, code)
    assert chatty.refusal("chat", text="no hello") == "bad_message"
    assert mute.farewell() == chatty.farewell() == "no_hello"


def test_one_who_never_reads_is_dropped(server):
    files = {f"zen{name}.csv": "x" * 12000
             for name in ("growth", "helper", "master", "parchment", "tool")}
    code = server.open_room("bonsai")
    ada, deaf = Guest(server, code, "Ada"), Guest(server, code, "Deaf")
    deaf.socket.sock.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    ada.send("setup", options={"cards": files})
    ada.until("room", lambda room: room["options"]["cards"])
    # Each arrival is told to all, with the cards.
    for arrivals in count():
        ada.drop()
        ada = Guest(server, code, "Ada")
        if "Deaf" not in names(ada.last["room"]):
            break
        assert arrivals < 2000


def test_slow_bots_do_not_hold_up_another_room(serve):
    server = serve(move_time=60000)
    slow = []
    for _ in range(3):
        code, guest = face_bots(server, "liars_dice", "search", boosters=False)
        if guest.update["legal"]:
            guest.act("bid 1 2")
        slow.append((code, server.room(code)["moves"]))
    _, quick = face_bots(server, "liars_dice", "random", dice=2)
    quick.play_alone()
    assert [(code, server.room(code)["moves"]) for code, _ in slow] == slow

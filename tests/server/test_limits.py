"""The limits on rooms, and their flags."""

import pytest
import websocket

from server.guests import Guest, seat_guests
from support.waiting import eventually


def test_rooms_in_all_and_for_each_address(serve):
    server = serve(max_rooms=3, max_address_rooms=2)
    statuses = [server.request("/api/rooms", {}, source=f"127.0.0.{source}")[0]
                for source in (1, 1, 1, 2, 2)]
    assert statuses == [201, 201, 429, 201, 503]


def test_a_forwarded_address_counts_only_from_a_proxy(serve):
    server = serve(max_address_rooms=1, proxy="127.0.0.2")
    statuses = [server.request("/api/rooms", {}, source=f"127.0.0.{source}",
                               headers={"X-Forwarded-For": f"127.1.0.{claimed}"})[0]
                for source, claimed in ((1, 1), (1, 2), (2, 3), (2, 4), (2, 4))]
    assert statuses == [201, 429, 201, 201, 429]


def test_a_path_prefix_counts_only_from_a_proxy(serve):
    server = serve(proxy="127.0.0.2")
    code = server.open_room()

    def ask(prefix, source="127.0.0.2"):
        return server.request(f"/api/rooms/{code}", headers={"X-Forwarded-Prefix": prefix},
                              source=source)

    assert ask("/a/b/")[1]["url"] == f"ws://{server.address}/a/b/ws/{code}"
    assert ask("/a", source="127.0.0.1")[1]["url"] == f"ws://{server.address}/ws/{code}"
    assert ask(".example")[0] == ask("/a?b")[0] == 400


def test_a_full_room_still_lets_its_players_back(serve):
    server = serve(max_members=3)
    code, (ada, _) = seat_guests(server)
    ada.drop()
    Guest(server, code, "Watcher")
    assert Guest(server, code).refusal("hello", name="Di") == "room_full"
    assert Guest(server, code, "", token=ada.token).seat == ada.seat


@pytest.mark.parametrize("flags, name, chat, nesting", [
    ({}, 20, 300, 8), ({"max_name": 28, "max_chat": 5, "max_nesting": 3}, 28, 5, 3)])
def test_names_chat_and_nesting(serve, flags, name, chat, nesting):
    server = serve(**flags)
    code = server.open_room()
    assert Guest(server, code).refusal("hello", name="🎲" * (name + 1)) == "bad_name"
    Guest(server, code, "🎲" * name)
    ada = Guest(server, code, "🎲" * name)
    assert ada.refusal("chat", text="é" * (chat + 1)) == "bad_chat"
    nested = "[[[["
    for _ in range(nesting - 1):
        nested = [nested]
    assert ada.refusal("chat", text="a", more=[nested]) == "bad_message"
    ada.send("chat", text="é" * chat, more=nested)
    assert ada.until("chat")["name"] == "🎲" * name + " 2"


def test_a_real_time_room_waits_for_another_to_end(serve):
    server = serve(max_realtime_rooms=1)
    _, (running, _) = seat_guests(server, "soccar")
    code = server.open_room("soccar", seats=1, options={"mode": "freeplay"})
    waiting = Guest(server, code, "Ada")
    assert "limit of 1" in waiting.last["room"]["obstacle"]
    assert waiting.refusal("start") == "not_ready"
    running.send("concede")
    waiting.until("start")


def test_guessing_codes(serve):
    server = serve(max_guesses=3)
    code = server.open_room()
    for _ in range(10):
        server.room(code)
    assert server.request("/api/rooms/0000")[0] == server.request("/api/raum/0001")[0] == 404
    with pytest.raises(websocket.WebSocketBadStatusException, match="404"):
        Guest(server, "0002")
    assert server.request("/api/rooms/0003") == server.request(f"/api/rooms/{code}")
    with pytest.raises(websocket.WebSocketBadStatusException, match="429"):
        Guest(server, code)
    Guest(server, code, "Ada", source="127.0.0.2")


def test_a_neighbours_guesses_cost_no_seat(serve):
    server = serve(max_guesses=1)
    code, (first, second) = seat_guests(server)
    assert [server.request(f"/api/rooms/{typed}")[0] for typed in ("0000", code)] == [404, 429]
    first.drop()
    second.until("room")
    assert Guest(server, code, "", token=first.token).seat == first.seat


def test_a_classroom_behind_one_address_fits_the_usual_limits(serve):
    server = serve(max_request_rate=50)
    codes = [seat_guests(server, seats=3)[0] for _ in range(10)]
    assert {server.room(code)["status"] for code in codes} == {"playing"}


def test_the_transports_limits_have_flags(serve):
    server = serve(max_message_bytes=1024, max_header_bytes=1024, silence_time=1)
    code = server.open_room()
    assert server.request("/api/rooms", b" " * 1025)[0] == 413
    assert server.request("/healthz", headers={"Padding": "x" * 1024})[0] == 431
    Guest(server, code, "Silent")
    eventually(lambda: server.room(code)["players"] == 0)

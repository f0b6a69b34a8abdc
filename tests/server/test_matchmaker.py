"""The HTTP routes, and starting and stopping the server."""

import re

import pytest

from server.guests import Guest, seat_bidders
from support.wire import UPGRADE


@pytest.mark.parametrize("route", ["/api/rooms", "/api/raum"])
def test_a_room_is_opened_and_found_in_any_letter_case(server, route):
    status, room = server.request(route, b"")
    code = room["code"]
    assert status == 201 and re.fullmatch("[34679ACDEFHJKMNPQRTWXY]{4}", code)
    assert room == {"code": code, "game": "liars_dice", "url": f"ws://{server.address}/ws/{code}",
                    "status": "lobby", "players": 0, "moves": 0}
    for typed in (code, code.lower(), code.title()):
        assert server.request(f"{route}/{typed}") == (200, room)
    assert Guest(server, code.lower(), "Ada").last["welcome"]["code"] == code


def test_a_room_and_the_metrics_follow_the_match(server):
    code, (first, second) = seat_bidders(server, dice=1)
    Guest(server, code, "Watcher", spectator=True)
    first.act("bid 1 2")
    assert [server.room(code)[key] for key in ("status", "players", "moves")] == ["playing", 2, 1]
    assert server.metrics()['parlor_rooms{status="playing"}'] == 1
    second.act("challenge")
    second.until("over")
    assert [server.room(code)[key] for key in ("status", "moves")] == ["finished", 2]
    metrics = server.metrics()
    assert metrics["parlor_actions_total"] == 2 and metrics["parlor_matches_finished_total"] == 1
    assert [metrics[f'parlor_rooms{{status="{status}"}}']
            for status in ("lobby", "playing", "finished")] == [0, 0, 1]
    assert metrics["process_open_fds"] > metrics["parlor_connections"] > 3
    assert metrics["process_threads"] > 1
    assert server.request("/healthz") == (200, "ok\n")


def test_a_bad_order_is_explained_and_opens_nothing(server):
    for body, cause in (
            ({"game": "liars_dic"}, "liars_dice"), ({"game": 3}, "game"), ({"seed": 1}, "no seed"),
            ({"options": {"seed": 1}}, "unknown option"), ({"seat": 2}, "seats"),
            ({"seats": 9}, "2 to 8"), ({"seats": 0}, "2 to 8"), ({"seats": "2"}, "whole number"),
            ({"seats": 2**32 + 2}, "whole number"), ({"options": {"dice": 6}}, "1 to 5"),
            ({"options": []}, "object"), ([], "object"), (b"{", "JSON"), (b"\0{}", "JSON"),
            (b'{"game":"\xff"}', "JSON"), (b'{"game":"a","game":"b"}', "duplicate"),
            (b"[" * 5000, "nested"), ({"game": "x" + "é" * 100}, "unknown game")):
        status, answer = server.request("/api/rooms", body)
        assert status == 400 and cause in answer["error"], body
    assert server.metrics()['parlor_rooms{status="lobby"}'] == 0


def test_other_paths_and_methods_get_a_fitting_status(server):
    code = server.open_room()
    for method, path, expected in (
            ("GET", "/api/rooms/0000", 404), ("GET", f"/api/rooms/{code}X", 404),
            ("GET", f"/api/rooms/{code}/x", 404), ("GET", "/api/rooms/%20", 404), ("GET", "/", 404),
            ("GET", "/api/roomsX", 404), ("GET", "/api/rooms", 405), ("POST", "/healthz", 405),
            ("DELETE", f"/api/rooms/{code}", 405), ("GET", f"/ws/{code}", 426)):
        status, answer = server.request(path, method=method)
        assert (status, list(answer)) == (expected, ["error"]), path
    assert server.request(f"/api/rooms/{code}", method="HEAD") == (200, "")


def test_a_private_server_is_closed_to_other_web_sites(serve, tmp_path):
    private, public = serve(), serve(proxy="127.0.0.2", db=tmp_path / "other.db")
    for page, status in (("https://site.example", 403), ("null", 403), (private.url, 201),
                         ("http://localhost.example", 403), ("http://localhost:3000", 201),
                         ("http://[::1]:3000", 201)):
        assert private.request("/api/rooms", {}, headers={"Origin": page})[0] == status, page
    foreign = {"Origin": "https://site.example"}
    assert private.request(f"/ws/{private.open_room()}", headers={**UPGRADE, **foreign})[0] == 403
    assert private.request("/api/rooms", {}, headers={**foreign, "Host": "site.example"})[0] == 201
    assert public.request("/api/rooms", {}, headers=foreign)[0] == 201


def test_a_servers_only_room_needs_no_code(serve, launch):
    server = serve(room="san_juan")
    room = server.request("/api/rooms")[1]
    assert room["game"] == "san_juan" and server.request("/api/rooms", b"") == (201, room)
    assert server.request("/api/rooms", {"game": "bonsai"})[0] == 409
    server.restart()
    host = Guest(server, "", "Ada")
    assert host.last["welcome"]["code"] == room["code"]
    launch("Bo", "join", server.address, "--bot", "random")
    host.until("room", lambda room: not room["obstacle"])
    host.send("start")
    assert {seat["name"] for seat in host.until("start")["seats"]} == {"Ada", "Bo"}


def test_sigterm_tells_everyone_and_keeps_the_match(server):
    code, (first, second) = seat_bidders(server)
    Guest(server, code)
    view = first.act("bid 1 2")["view"]
    server.stop()
    assert first.farewell() == second.farewell() == "stopping"
    server.start()
    assert Guest(server, code, "", token=first.token).update["view"] == view


def test_a_server_that_cannot_start_says_why(server, parlor, tmp_path):
    free = ("--listen", "127.0.0.1:0")
    for flags, status, cause in (
            (free, 1, "another server is using"),
            (("--listen", server.address, "--db", tmp_path / "other.db"), 1, server.address),
            ((*free, "--db", tmp_path), 1, str(tmp_path)),
            ((*free, "--room", "bonsay"), 2, "bonsai"), ((*free, "--tls-key", "k"), 2, "together")):
        assert cause in parlor.run("serve", *flags, status=status).stderr

"""Rooms on two servers and three nodes of NATS."""

import itertools
import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from cluster.witness import await_acquaintance, look_up, owner_of
from server.guests import Guest, seat_bidders, seat_guests
from support.waiting import eventually
from support.wire import UPGRADE


@pytest.fixture
def pair(nats, serve):
    return serve(nats.url), serve(nats.url)


def is_stored(nats, code):
    return bool(nats.messages("KV_parlor_rooms", f"$KV.parlor_rooms.{code}") or
                nats.messages("parlor_journals", f"parlor.journal.{code}"))


def test_a_room_made_through_one_server_is_joined_through_the_other(nats, pair, launch):
    one, two = pair
    code = one.open_room(seats=2)
    # The servers learn of each other a little after they start.
    eventually(lambda: two.room(code.lower()) == one.room(code))
    assert two.room(code)["url"] == f"ws://{one.address}/ws/{code}"
    status, room = two.request(f"/ws/{code}", headers=UPGRADE)
    assert (status, room["server"]) == (307, one.url)
    players = [launch(name, "join", server.invitation(code), "--bot", "random", "--json")
               for name, server in (("Ada", one), ("Ben", two))]
    outcomes = [player.outcome() for player in players]
    assert {outcome["seat"] for outcome in outcomes} == {0, 1}
    assert outcomes[0]["moves"] == two.room(code)["moves"] == len(nats.moves(code))
    assert two.room(code)["status"] == "finished"
    assert two.metrics()["parlor_actions_total"] == 0
    assert nats.stream("parlor_journals")["config"]["num_replicas"] == 3


def test_the_advertised_address_is_the_one_that_is_given_out(nats, serve):
    one, two = serve(nats.url, advertise="https://localhost:1/one/"), serve(nats.url)
    code = one.open_room()
    assert two.room(code)["url"] == f"wss://localhost:1/one/ws/{code}"


def test_sigterm_hands_rooms_over_at_once(nats, pair, serve):
    one, two = pair
    code, (first, second) = seat_bidders(one, dice=3)
    first.act("bid 1 2")
    view = second.catch_up()["update"]["view"]
    lobby = one.open_room("bonsai")
    host = Guest(one, lobby, "Ada")
    host.send("setup", bots=["easy"])
    host.until("room")
    three = serve(nats.url)
    one.stop()
    assert not any(one.url.encode() in lease
                   for _, lease in nats.messages("KV_parlor_servers", "$KV.parlor_servers.>"))
    assert first.farewell() == "stopping"

    # Both ask for it at once, and agree.
    with ThreadPoolExecutor() as pool:
        rooms = list(pool.map(lambda server: look_up([server], code), [two, three] * 3))
    assert len({room["url"] for room in rooms}) == 1 and rooms[0]["moves"] == 1
    returned = Guest(owner_of(rooms[0]), code, "", token=second.token)
    assert returned.update["view"] == view
    returned.act("bid 1 3")
    assert Guest(owner_of(look_up([two], lobby)), lobby, "Ada").last["room"]["bots"] == ["easy"]


def test_a_takeover_reads_only_from_the_latest_recap(nats, pair, serve):
    owner, heir = pair
    code, guests = seat_guests(owner, "san_juan")
    for moves in (40, 41):
        while owner.room(code)["moves"] < moves:
            mover = next(guest for guest in guests if guest.catch_up()["update"]["legal"])
            mover.act(mover.update["legal"][0])
        views = [guest.catch_up()["update"]["view"] for guest in guests]
        owner.stop()
        wire = nats.connect("$JS.API.STREAM.MSG.GET.parlor_journals").send(b"PING\r\n")
        assert b"PONG\r\n" in iter(wire.reader.readline, b"")
        assert look_up([heir], code)["moves"] == moves
        requests = itertools.takewhile(lambda line: line != b"PONG\r\n",
                                       iter(wire.send(b"PING\r\n").reader.readline, b""))
        assert 0 < sum(code.encode() in line for line in requests) < 25
        wire.close()
        guests = [Guest(heir, code, "", token=guest.token) for guest in guests]
        assert [guest.update["view"] for guest in guests] == views
        owner, heir = heir, serve(nats.url)


def test_a_journal_holds_only_the_latest_match(nats, pair):
    one, two = pair
    code, (first, second) = seat_bidders(one)
    first.act("bid 1 2")
    first.send("concede")
    ended = first.until("over")
    one.stop()
    look_up([two], code)
    guests = [Guest(two, code, "", token=guest.token) for guest in (first, second)]
    assert guests[1].last["over"] == ended
    for guest in guests:
        guest.send("rematch")
    guests[0].until("start")
    assert len(nats.journal(code)) == 1 and nats.moves(code) == []


def test_a_soccar_match_ends_with_its_server_and_the_room_is_a_lobby(nats, pair, launch):
    one, two = pair
    await_acquaintance(one, two)
    code = one.open_room("soccar", seats=2)
    ada = Guest(one, code, "Ada")
    bot = launch("Bot", "join", one.invitation(code), "--bot", "easy")
    eventually(lambda: two.room(code)["moves"] > 60)
    assert len(json.dumps(nats.journal(code))) < 2000, "no tick crosses NATS"
    one.kill()
    ada.drop()
    eventually(lambda: "server of this match has stopped" in bot.stderr)
    ada = Guest(two, code, "Ada")
    assert (ada.last["room"]["status"], ada.last["room"]["match_lost"]) == ("lobby", True)
    ada.send("rematch")
    assert "match_lost" not in ada.until("room", lambda room: room["status"] == "playing")


def test_wrong_codes_are_limited(nats, serve):
    server = serve(nats.url, max_guesses=3)
    codes = [f"YYY{letter}" for letter in "34679ACDEF"]
    with ThreadPoolExecutor(len(codes)) as pool:
        statuses = list(pool.map(lambda code: server.request(f"/api/rooms/{code}")[0], codes))
    assert sorted(statuses) == [404] * 3 + [429] * 7


def test_malformed_messages_are_logged_and_dropped(nats, pair):
    one, two = pair
    code, (first, second) = seat_bidders(one)
    owner = json.loads(nats.messages("KV_parlor_rooms", f"$KV.parlor_rooms.{code}")[0][1])["server"]
    assert "error" in nats.ask(f"parlor.server.{owner}", {"code": ["K7QM"]})
    assert f"malformed message on parlor.server.{owner} is dropped" in one.log
    for junk in (b"", b"\xff\x00", b"[" * 5000, {"epoch": "high", "entry": {"moves": [[0, "x"]]}}):
        nats.put(f"parlor.journal.{code}", junk)
    first.act("bid 1 2")
    assert one.log.count(f"malformed message on parlor.journal.{code}") == 4

    # A room whose key is overwritten has no owner, until it is next asked for.
    nats.put(f"$KV.parlor_rooms.{code}", b"mine now")
    nats.put("$KV.parlor_rooms.XXXX", {"server": "a b"})
    assert two.request("/api/rooms/XXXX")[0] in (404, 503)
    assert look_up([two], code)["moves"] == 1
    assert f"malformed message on $KV.parlor_rooms.{code}" in two.log
    second.send("act", move=0, action="bid 1 3")
    assert second.farewell() == "moved"
    Guest(two, code, "", token=second.token).act("bid 1 4")
    eventually(lambda: not is_stored(nats, "XXXX"))


def test_a_journal_that_does_not_replay_is_kept(nats, pair):
    one, two = pair
    code, _ = seat_guests(one)
    last = nats.journal(code)[-1]
    one.process.terminate()
    nats.put(f"parlor.journal.{code}", {**last, "entry": {"moves": [[0, "fly"]]}})
    one.stop()
    eventually(lambda: two.request(f"/api/rooms/{code}")[0] == 410)
    assert "its journal stays stored" in two.request(f"/api/rooms/{code}")[1]["error"]
    assert nats.moves(code) == ["fly"]

"""Claiming codes, and freeing them."""

from concurrent.futures import ThreadPoolExecutor

from support.programs import SANITIZED
from support.waiting import eventually

ROOMS = 200 if SANITIZED else 1000


def stored(nats):
    return [nats.stream(name)["state"]["messages"]
            for name in ("KV_parlor_rooms", "parlor_journals")]


def test_closed_and_abandoned_rooms_leave_nothing_behind(nats, serve):
    one, two = serve(nats.url), serve(nats.url, empty_time=1)
    abandoned, closed = one.open_room(), two.open_room()
    nats.put("$KV.parlor_rooms.no.code", b"{}")
    one.stop()
    eventually(lambda: stored(nats) == [0, 0])
    assert f"room {abandoned}: it closed" in two.log
    assert [two.request(f"/api/rooms/{code}")[0] for code in (abandoned, closed)] == [404, 404]


def test_a_code_that_another_server_holds_is_not_given_out(start_nats, serve):
    """Among 1,000 codes only two or so would meet by chance, so here 5 % are taken already."""
    nats = start_nats(1)
    server = serve(nats.url, max_address_rooms=1000)
    key = b'{"server":"1","game":"one that it lacks","rules_version":0}'
    letters = "34679ACDEFHJKMNPQRTWXY"
    wire = nats.connect("unused")
    wire.send(b"".join(f"PUB $KV.parlor_rooms.A{b}{c}{d} {len(key)}\r\n".encode() + key + b"\r\n"
                       for b in letters for c in letters for d in letters))
    eventually(lambda: stored(nats)[0] >= len(letters) ** 3)
    wire.close()
    assert not any(server.open_room().startswith("A") for _ in range(200))


def test_a_thousand_rooms_made_at_once_have_a_thousand_codes(nats, serve):
    # All threads may be waiting for the slower server.
    servers = [serve(nats.url, max_address_rooms=1000, max_address_connections=1000)
               for _ in range(2)]
    with ThreadPoolExecutor(64) as pool:
        codes = list(pool.map(lambda number: servers[number % 2].open_room(), range(ROOMS)))
    assert len(set(codes)) == ROOMS
    assert stored(nats) == [ROOMS, ROOMS]
    for number in range(0, ROOMS, 25):
        assert servers[1 - number % 2].room(codes[number])["server"] == servers[number % 2].url

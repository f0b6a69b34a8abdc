"""NATS is one node, and not always there."""

import select
import shutil

from cluster.witness import look_up
from server.guests import Guest, seat_bidders
from support.nats import SLOW
from support.waiting import eventually


def is_well(server):
    return server.request("/healthz")[0] == 200


def assert_refuses_rooms(server):
    status, refusal = server.request("/api/rooms", {})
    assert status == 503 and "cannot reach NATS" in refusal["error"]


def test_a_server_waits_for_nats_and_recovers_by_itself(start_nats, serve):
    nats = start_nats(1)
    node, = nats.nodes
    node.kill()
    server = serve(nats.url, ready=False)
    assert f"NATS at 127.0.0.1:{node.port} cannot be reached" in server.log
    assert_refuses_rooms(server)
    node.start()
    eventually(lambda: is_well(server))

    code, (first, second) = seat_bidders(server, timer=3)
    node.kill()
    first.send("act", move=0, action="bid 1 2")
    assert_refuses_rooms(server)
    assert not select.select([first.socket.sock, second.socket.sock], [], [], 4)[0]
    assert server.request(f"/api/rooms/{code}")[0] == server.request("/api/rooms/XXXX")[0] == 503
    assert not is_well(server)
    assert server.metrics()["parlor_actions_total"] == 1, "the next player's clock rests"
    first.socket.settimeout(SLOW)
    assert first.receive() == second.receive() == {"type": "stalled"}

    # Its lease has run out, but nobody has taken the room.
    node.start()
    assert first.until("update")["move"] == 1 and second.await_turn()
    second.act("bid 1 3")
    assert nats.moves(code)[:2] == ["bid 1 2", "bid 1 3"]
    eventually(lambda: is_well(server))
    server.open_room()
    assert server.log.count("play waits") == server.log.count("works again") == 1


def test_a_room_goes_on_from_what_is_left_if_nats_loses_its_last_entry(start_nats, serve, tmp_path):
    nats = start_nats(1)
    node, server = nats.nodes[0], serve(nats.url)
    files, earlier = tmp_path / "nats" / node.name, tmp_path / "earlier"
    code, (first, second) = seat_bidders(server, timer=120)
    shutil.copytree(files, earlier)
    first.act("bid 1 2")
    node.kill()
    shutil.rmtree(files)
    earlier.rename(files)
    node.start()
    second.socket.settimeout(SLOW)
    second.send("act", move=0, action="bid 1 3")
    assert second.farewell() == "moved"
    assert f"NATS has lost the last changes of the room {code}" in server.log
    assert look_up([server], code)["moves"] == 0
    Guest(server, code, "", token=first.token).act("bid 1 4")
    eventually(lambda: is_well(server))

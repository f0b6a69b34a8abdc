"""A server whose own line to NATS fails."""

import select
import socket
import threading

from cluster.witness import Follower, await_acquaintance, look_up
from server.guests import Guest, seat_bidders
from support.waiting import eventually


class Cable:
    """Carries connections to a node, and can lose what goes one way or both."""

    def __init__(self, node):
        self.listener = socket.create_server(("127.0.0.1", 0))
        self.url = f"nats://127.0.0.1:{self.listener.getsockname()[1]}"
        self.carries = {"up": True, "down": True}
        self.sockets = []
        threading.Thread(target=self.accept, args=[node.port], daemon=True).start()

    def accept(self, port):
        while True:
            near, far = self.listener.accept()[0], socket.create_connection(("127.0.0.1", port))
            self.sockets += [near, far]
            for ends in ((near, far, "up"), (far, near, "down")):
                threading.Thread(target=self.carry, args=ends, daemon=True).start()

    def carry(self, source, target, way):
        try:
            while data := source.recv(1 << 16):
                if self.carries[way]:
                    target.sendall(data)
        except OSError:
            pass


def test_a_write_whose_answer_is_lost_is_not_doubled(start_nats, serve):
    nats = start_nats(1)
    cable = Cable(nats.nodes[0])
    server = serve(cable.url)
    code, (first, second) = seat_bidders(server)
    cable.carries["down"] = False
    first.send("act", move=0, action="bid 1 2")
    eventually(lambda: "play waits" in server.log)
    assert nats.moves(code) == ["bid 1 2"]
    assert not select.select([first.socket.sock], [], [], 0)[0]
    cable.carries["down"] = True
    assert first.until("update")["move"] == 1 and second.await_turn()
    second.act("bid 1 3")
    assert nats.moves(code) == ["bid 1 2", "bid 1 3"]


def test_clients_leave_a_server_that_alone_is_cut_off(start_nats, serve, launch):
    nats, hurry = start_nats(1), threading.Event()
    cable = Cable(nats.nodes[0])
    other, island = serve(nats.url, away_time=120), serve(cable.url)
    await_acquaintance(island, other)
    code = island.open_room(seats=2, options={"timer": 120})
    rival = Guest(island, code, "W", new_token="W" * 32)
    bot = launch("Bot", "join", other.invitation(code), "--bot", "random", "--json")
    rival.until("update")
    cable.carries.update(up=False, down=False)
    eventually(lambda: look_up([other], code)["server"] == other.url)
    hurry.set()
    assert Follower([other], code, "W", hurry).play()["moves"] == bot.outcome()["moves"]
    assert "The server cannot save at the moment" in bot.stderr

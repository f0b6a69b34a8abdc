"""A server that is killed, and one that cannot write."""

import random
import resource
import select
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import websocket

from server.guests import TURN_BASED, Guest, seat_bidders
from server.witness import Witness
from support.programs import SANITIZED
from support.wire import PATIENCE

KILLS = 10 if SANITIZED else 50


def persist(attempt):
    for _ in range(PATIENCE * 100):
        try:
            return attempt()
        except (OSError, websocket.WebSocketException) as failure:
            if isinstance(failure, (TimeoutError, websocket.WebSocketTimeoutException)):
                raise
            time.sleep(0.01)
    raise AssertionError("the server did not come back")


def test_no_action_is_lost_or_doubled_by_kills(server, launch):
    moved, done = threading.Event(), threading.Event()

    def keep_playing(game):
        while not done.is_set():
            code = persist(lambda: server.open_room(game, seats=2))
            bot = launch(game, "join", server.invitation(code), "--bot", "random", "--json")
            witness = Witness(code, "W", done, 0.003, lambda _: moved.set())
            over = persist(lambda: witness.stay(server))
            outcome = bot.outcome()
            assert (outcome["scores"], outcome["moves"]) == (over["scores"], over["moves"])
            assert bot.stderr.count("\n") == 1, "none of its moves was refused or made for it"

    with ThreadPoolExecutor() as pool:
        tables = [pool.submit(keep_playing, game) for game in TURN_BASED]
        try:
            for _ in range(KILLS):
                moved.clear()
                assert moved.wait(PATIENCE)
                time.sleep(random.uniform(0, 0.04))
                server.restart()
        finally:
            done.set()
            for table in tables:
                table.result()


def limit_files(server, size):
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))


def test_play_waits_while_the_database_cannot_be_written(server):
    code, (first, second) = seat_bidders(server, timer=2)
    limit_files(server, 4096)
    first.send("act", move=0, action="bid 1 2")
    assert not select.select([first.socket.sock, second.socket.sock], [], [], 2.3)[0]
    assert server.request("/healthz")[0] == server.request("/api/rooms", {})[0] == 503
    assert server.metrics()["parlor_actions_total"] == 1, "the next player's clock rests"
    limit_files(server, resource.RLIM_INFINITY)
    assert first.until("update")["move"] == 1 and second.await_turn()
    second.act("bid 1 3")
    assert server.request("/healthz")[0] == 200
    assert server.log.count("play waits") == server.log.count("works again") == 1
    server.restart()
    assert server.room(code)["moves"] == 2


def test_what_was_never_saved_is_never_told(server):
    code, (first, _) = seat_bidders(server)
    limit_files(server, 4096)
    first.send("act", move=0, action="bid 1 2")
    while server.request("/healthz")[0] == 200:
        assert not select.select([first.socket.sock], [], [], 0.02)[0]
    server.stop()
    assert first.farewell() == "stopping" and first.update["move"] == 0
    server.start()
    Guest(server, code, "", token=first.token).act("bid 1 2")

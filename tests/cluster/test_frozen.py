"""A server that stands still for longer than its lease, and then wakes up."""

import signal
import threading

from cluster.witness import Follower, await_acquaintance, look_up
from server.guests import Guest, seat_bidders
from support.waiting import eventually


def test_it_cannot_write_to_the_rooms_that_it_lost(nats, serve, launch):
    sleeper, other = serve(nats.url), serve(nats.url, away_time=120)
    await_acquaintance(sleeper, other)
    code, (first, second) = seat_bidders(sleeper, timer=120)
    first.act("bid 1 2")
    second.await_turn()
    _, (idle, _) = seat_bidders(sleeper, timer=120)

    # Parlor's own client is told nothing by a server that is frozen, and must notice by itself.
    bot_code = sleeper.open_room(seats=2, options={"timer": 120})
    bot = launch("Bot", "join", sleeper.invitation(bot_code), "--bot", "random", "--json")
    # It comes first, so that its welcome is out before the server stops.
    eventually(lambda: "Bot arrived" in sleeper.log)
    rival = Guest(sleeper, bot_code, "W", new_token="W" * 32)
    rival.until("update")

    sleeper.process.send_signal(signal.SIGSTOP)
    try:
        second.send("act", move=0, action="bid 1 3")
        status, refusal = other.request(f"/api/rooms/{code}")
        assert status == 503 and "takes the room over" in refusal["error"]
        assert look_up([other], code)["server"] == other.url
        returned = Guest(other, code, "", token=second.token)
        returned.act("bid 2 4")
        assert look_up([other], idle.last["welcome"]["code"])["server"] == other.url
        eventually(lambda: "Bot returned" in other.log)
        hurry = threading.Event()
        hurry.set()
        assert Follower([other], bot_code, "W", hurry).play()["moves"] == bot.outcome()["moves"]
    finally:
        sleeper.process.send_signal(signal.SIGCONT)

    for guest in (second, first, idle):
        while (message := guest.receive())["type"] != "error":
            assert message["type"] != "update" or guest is first and not message["legal"]
        assert (message["code"], message["fatal"]) == ("moved", True)
    assert sleeper.metrics()["parlor_actions_total"] >= 2, "it did play the action that it had"
    assert nats.moves(code) == ["bid 1 2", "bid 2 4"]
    eventually(lambda: sleeper.request("/healthz")[0] == 200)
    assert look_up([sleeper], code)["server"] == other.url
    Guest(other, code, "", token=first.token).act("bid 3 4")
    assert other.room(sleeper.open_room())["server"] == sleeper.url

"""Fifty games, while a server and then the leader of NATS are killed."""

import threading
import time
from concurrent.futures import ThreadPoolExecutor

from cluster.witness import Follower, await_acquaintance
from server.guests import TURN_BASED
from support.programs import SANITIZED
from support.waiting import eventually

GAMES = TURN_BASED + ["liars_dice"] * (7 if SANITIZED else 47)
DOOMED = len(GAMES) * 7 // 10


def test_every_game_finishes_with_no_action_lost_or_doubled(start_nats, serve, launch, parlor):
    nats, hurry = start_nats(), threading.Event()
    doomed, survivor = servers = [serve(nats.url, max_address_connections=1000, away_time=120)
                                  for _ in range(2)]
    await_acquaintance(doomed, survivor)
    homes = [doomed] * DOOMED + [survivor] * (len(GAMES) - DOOMED)
    codes = [home.open_room(game, seats=2, options={"timer": 120} if game == "liars_dice" else {})
             for home, game in zip(homes, GAMES)]
    # Parlor's own clients, which have been given only the address of the server that dies.
    bots = [launch(game, "join", doomed.invitation(code), "--bot", "random", "--json")
            for game, code in zip(TURN_BASED, codes)]
    tables = [[Follower(servers, code, name, hurry) for name in "AB"[:1 + (index >= len(bots))]]
              for index, code in enumerate(codes)]

    def first_move(table, since):
        return min((at for witness in table for at, port in witness.moves_heard
                    if at > since and port == survivor.port), default=None)

    with ThreadPoolExecutor(2 * len(GAMES)) as pool:
        plays = [[pool.submit(witness.play) for witness in table] for table in tables]
        try:
            leader = nats.leader("parlor_journals")
            eventually(lambda: all(table[0].moves_heard for table in tables))
            assert not any(play[0].done() for play in plays)
            doomed.kill()
            killed_at = time.monotonic()
            time.sleep(1)
            leader.kill()
            since = time.monotonic() + 1
            eventually(lambda: all(first_move(table, since) or play[0].done()
                                   for table, play in zip(tables, plays)))
        finally:
            hurry.set()
        endings = [[play.result() for play in table] for table in plays]

    resumed = max(first_move(table, since) or 0 for table in tables) - killed_at
    print(f"The last game resumed after {resumed:.1f} s")
    assert resumed < 25 or SANITIZED
    assert all(over == table[0] for table in endings for over in table)
    for bot, (over,) in zip(bots, endings):
        outcome = bot.outcome()
        assert (outcome["scores"], outcome["moves"]) == (over["scores"], over["moves"])
        assert bot.stderr.count("\n") == 1, "none of its moves was refused or made for it"
    for code, (over, *_) in list(zip(codes, endings))[::7]:
        assert nats.moves(code) == [action for _, action in over["replay"]["actions"]]
    assert survivor.metrics()["parlor_rooms_taken_total"] >= DOOMED
    survivor.stop()
    survivor.database.rename(parlor.database)
    assert sorted(match["moves"] for match in parlor.json("history")) == \
        sorted(table[0]["moves"] for table in endings)

"""A round robin on a server: its games, its rules, and what survives a crash."""

import json
import signal
import urllib.request

import pytest

from server.cups import next_game, see_out, table
from server.guests import Guest
from server.players import Player

QUICK = ("--set", "dice=1", "--set", "boosters=off")


def test_every_pair_plays_with_fresh_chance_and_all_get_the_standings(hold, launch, parlor):
    cup = hold("liars_dice", *QUICK, "--entrants", 3, "--games", 4, "--json")
    bots = [launch(name, "join", cup.way_in, "--bot", "random", "--json") for name in "AB"]
    in_words = launch("Ç", "join", cup.way_in, "--bot", "easy")
    report = cup.outcome()
    assert (report["status"], report["games"]) == ("finished", 12)
    for entry in report["standings"]:
        assert entry["wins"] + entry["losses"] == 8
        assert entry["ci95"][0] < entry["elo"] < entry["ci95"][1]
        assert entry["wins"] == sum(result["entrants"][result["winner"]] == entry["name"]
                                    for result in report["results"])
    assert [entry["wins"] for entry in report["standings"]] == \
        sorted((entry["wins"] for entry in report["standings"]), reverse=True)
    assert sorted("".join(result["entrants"]) for result in report["results"]) == \
        sorted(["AB", "BA", "AÇ", "ÇA", "BÇ", "ÇB"] * 2)
    for name, bot in zip("AB", bots):
        told = bot.outcome()
        assert (told["name"], told["standings"]) == (name, report["standings"])
    assert "Standings after 12 of 12 games" in in_words.finish()
    assert len(in_words.history()) == 8
    assert len({replay["seed"] for replay in cup.replays()}) == 12
    assert [replay["result"]["winners"] for replay in cup.replays()] == \
        [[result["winner"]] for result in report["results"]]
    parlor.run("replay", next(cup.folder.glob("*-0012.json")), "--verify")
    assert json.loads(next(cup.folder.glob("*-results.json")).read_text()) == report


def test_it_begins_when_all_are_in_and_takes_nobody_later(hold, launch):
    cup = hold("liars_dice", "--entrants", 2)
    assert "is a tournament for bots" in launch("Person", "join", cup.way_in, "--text").failure()
    launch("Typo", "join", cup.way_in, "--bot", "eazy").finish(2)
    gone, = cup.enter("Gone")
    gone.send("leave")
    assert gone.until("tournament")["entered"] == 1 and gone.receive() is None
    ada, = cup.enter("Ada")
    assert ada.refusal("start") == "not_host"
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with opener.open(f"http://{cup.address}/api/rooms/{cup.code}/standings") as page:
        assert json.load(page)["status"] == "lobby"
    next_game(ada, *cup.enter("Bo"))
    assert "has begun" in launch("Late", "join", cup.way_in, "--bot", "easy").failure()
    cup.process.send_signal(signal.SIGINT)
    assert "Standings after 0 of 10 games" in cup.finish()


def test_an_illegal_action_loses_one_game(hold):
    cup = hold("liars_dice", "--games", 2, "--json")
    guests = cup.enter("Ada", "Bo")
    cheat, _ = next_game(*guests)
    cheat.send("act", move=0, action="bid 99 9")
    assert cheat.until("error")["code"] == "illegal"
    results = [guest.until("result") for guest in guests]
    assert results[0] == results[1] and "“bid 99 9”" in results[0]["faults"][cheat.seat]
    next_game(*guests)
    cheat.send("concede")
    see_out(*guests)
    assert [row[1:] for row in table(cup.report(), "wins", "faults", "disqualified")] == \
        [(2, 0, False), (0, 1, False)]


def test_in_bonsai_it_excludes_the_bot(hold, launch):
    cup = hold("bonsai", "--entrants", 3, "--games", 2, "--json")
    cheat, = cup.enter("Cheat")
    bots = [launch(name, "join", cup.way_in, "--bot", "random") for name in "AB"]
    cheat.until("update")
    assert cheat.await_turn() and cheat.update["clock"]["limit_ms"] == 10000
    assert cheat.refusal("act", move=0, action="place fruit 9 9") == "illegal"
    cheat.send("rematch")
    see_out(cheat)
    assert all("Cheat was excluded: it played “place fruit 9 9”" in bot.finish() for bot in bots)
    report = cup.report()
    assert table(report, "losses", "disqualified")[-1] == ("Cheat", 4, True)
    assert sorted(result["status"] for result in report["results"]) == \
        ["forfeited"] * 3 + ["played"] * 3


def test_the_clock_is_for_a_whole_turn(hold):
    cup = hold("bonsai", "--turn-time", 2, "--games", 2, "--json")
    slow, other = next_game(*cup.enter("Ada", "Bo"))
    before = slow.update["clock"]["left_ms"]
    assert slow.act("cultivate")["clock"]["left_ms"] < before <= 2000
    assert slow.until("result")["faults"][slow.seat] == "it took more than 2 s for a turn"
    see_out(slow, other)
    assert [row[1:] for row in table(cup.report(), "wins", "disqualified")] == \
        [(2, False), (0, True)]


def test_an_action_may_have_a_limit_too(hold):
    slow, _ = next_game(*hold("liars_dice", "--move-time", 1).enter("Ada", "Bo"))
    assert slow.until("result")["faults"][slow.seat] == "it took more than 1 ms for an action"


def test_a_game_of_endless_passing_is_played_again_three_times(hold):
    cup = hold("bonsai", "--games", 1, "--json")
    guests = cup.enter("Ada", "Bo")
    for _ in range(4):
        for guest in next_game(*guests) * 3:
            assert guest.await_turn()
            guest.act("cultivate")
            guest.act("done")
        for guest in guests:
            guest.until("result")
    see_out(*guests)
    report = cup.report()
    assert [result["status"] for result in report["results"]] == ["void"] * 3 + ["played"]
    assert table(report, "wins", "draws") == [("Ada", 0, 1), ("Bo", 0, 1)]
    assert len({replay["seed"] for replay in cup.replays()}) == 4


def test_one_who_drops_goes_on_with_the_same_game(hold):
    cup = hold("bonsai")
    first, second = next_game(*cup.enter("Ada", "Bo"))
    first.act("cultivate")
    first.drop()
    back = Guest(cup, cup.code, "", token=first.token)
    assert back.last["start"] == first.last["start"] and back.update["move"] == 1
    back.act("done")
    assert second.await_turn()


def test_one_who_stays_away_loses_and_no_bot_stands_in(hold):
    cup = hold("liars_dice", "--away-time", 1, "--games", 3, "--json")
    gone, other = next_game(*cup.enter("Ada", "Bo"))
    gone.drop()
    result = other.until("result")
    assert (result["moves"], result["faults"][gone.seat]) == (0, "it stayed away for 1 s")
    other.send("rematch")
    see_out(other)
    assert [row[1:] for row in table(cup.report(), "wins")] == [(3,), (0,)]


def test_it_goes_on_after_the_server_and_a_bot_are_killed(hold, launch):
    flags = ("liars_dice", *QUICK, "--games", 4, "--json")
    cup = hold(*flags)
    entry = ("Bo", "join", cup.way_in, "--bot", "random", "--json")
    ada, = cup.enter("Ada")
    bot = launch(*entry)
    for _ in range(2):
        next_game(ada)
        ada.send("concede")
        ada.until("result")
    next_game(ada)
    cup.kill()
    bot.kill()
    again = hold(*flags, port=cup.port)
    assert again.code == cup.code and "goes on after game 2" in again.stderr
    ada, bot = Guest(again, again.code, "", token=ada.token), launch(*entry)
    for _ in range(2):
        next_game(ada)
        ada.play_alone()
    see_out(ada)
    told, report = bot.outcome(), again.report()
    assert [result["number"] for result in report["results"]] == [1, 2, 3, 4]
    assert told["name"] == "Bo" and told["games"] == 4 and told["standings"][0]["wins"] >= 2
    assert hold(*flags).code != cup.code


def test_in_real_time_no_bot_drives_for_an_entrant(hold, tmp_path, endings):
    cup = hold("soccar", "--away-time", 3, "--games", 1, "--json")
    idle, = cup.enter("Idle")
    bot = endings.enter_context(Player(tmp_path / "bot", "join", cup.way_in, "--bot", "easy"))
    result = idle.until("result")
    assert (result["moves"], result["faults"][idle.seat]) == (0, "it sent no input for 3 s")
    see_out(idle)
    bot.finish()
    assert table(cup.report(), "wins") == [("easy", 1), ("Idle", 0)]


@pytest.mark.parametrize("flags, cause", [
    ("--tournament bonsay", "did you mean “bonsai”"),
    ("--tournament bonsai --entrants 65", "from 2 to 64"),
    ("--tournament bonsai --entrants 64 --games 25", "limit of 50000 games"),
    ("--tournament bonsai --room bonsai", "does not go with --room"),
    ("--tournament soccar --set mode=freeplay", "never ends"),
    ("--tournament soccar --turn-time 5", "real time"),
    ("--games 4", "need --tournament"),
])
def test_a_plan_that_cannot_work_is_refused(parlor, flags, cause):
    assert cause in parlor.run("serve", "--listen", "127.0.0.1:0", *flags.split(), status=2).stderr

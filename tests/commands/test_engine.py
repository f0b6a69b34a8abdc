import pytest

from support.programs import TEST_PLUGINS, Engine


def test_the_same_seed_gives_the_same_game_whatever_bots_are_asked(engine):
    states = []
    for asks in (0, 5):
        reply = engine("new", seats=2, seed=9, options={"boosters": False})
        assert reply == {"ok": True, "over": False, "scores": [5, 5], "winners": [],
                         "legal": [reply["legal"][0], []]}
        for _ in range(asks):
            engine("suggest", seat=0, bot="search", effort=50)
        engine.act(0, " BID  3 4 ")
        engine.act(1, "challenge")
        states.append(engine.state())
    assert states[0] == states[1]
    engine("new", seats=2, seed=10, options={"boosters": False})
    assert engine.state()["players"] != states[0]["players"]


def test_a_bot_is_told_nothing_by_secrets(engine):
    answers = []
    for hidden in ([1, 1, 1, 1, 1], [6, 6, 6, 6, 6]):
        engine("new", seats=2, seed=3, options={"boosters": False})
        engine("set", state={"players": [{}, {"dice": hidden}]})
        answers.append([engine("suggest", seat=0, bot="search", effort=200)["action"]
                        for _ in range(10)])
    assert answers[0] == answers[1] and len(set(answers[0])) > 1


@pytest.mark.parametrize("request_, cause", [
    ({"cmd": "stat"}, "“state”"),
    ({"cmd": "new", "seats": 9}, "from 2 to 8"),
    ({"cmd": "new", "seat": 2}, "“seats”"),
    ({"cmd": "new", "seed": "x"}, "seed"),
    ({"cmd": "new", "options": {"dise": 1}}, "“dice”"),
    ({"cmd": "new", "options": {"dice": 6}}, "from 1 to 5"),
    ({"cmd": "new", "options": {"dice": "2"}}, "whole number"),
    ({"cmd": "new", "options": {"boosters": 1}}, "true or false"),
    ({"cmd": "act", "seat": 2, "action": "challenge"}, "from 0 to 1"),
    ({"cmd": "act", "action": "challenge"}, "seat"),
    ({"cmd": "act", "seat": 0, "action": 3}, "action"),
    ({"cmd": "step", "inputs": [{}, {}]}, "turn-based"),
    ({"cmd": "set"}, "object"),
    ({"cmd": "view", "seat": -1}, "seat"),
    ({"cmd": "suggest", "seat": 0, "bot": "harsh"}, "unknown bot"),
    ({"cmd": "suggest", "seat": 0, "bot": "search", "effort": 0}, "effort"),
])
def test_a_bad_request_changes_nothing(engine, request_, cause):
    engine("new", seats=2, seed=1)
    assert cause in engine.refusal(**request_)


def test_the_engine_goes_on_after_lines_that_are_not_requests(engine):
    assert "new" in engine.send(b'{"cmd":"state"}')["error"]
    for line in (b"{", b"[]", b'{"cmd":"\xff"}', b'{"cmd":"new"}\0x', b"[" * 100000,
                 b" " * 3000000 + b"1"):
        assert not engine.send(line)["ok"]
    assert engine.send(b'\r\n\xef\xbb\xbf{"cmd":"new","seats":3.0}\r')["scores"] == [5, 5, 5]


def test_a_game_with_only_the_needed_functions_works(parlor):
    with Engine(parlor, "pebbles", "--plugin", TEST_PLUGINS / "good" / "pebbles.so") as engine:
        engine("new", seats=2, options={"pile": 3, "color": "white"})
        assert engine.view(1) == {"seats": 2, "pile": 3, "turn": 0, "taken": 0, "winner": None,
                                  "color": "white"}
        assert "“take”" in engine.refusal("act", seat=0, action="tak")
        for _ in range(3):
            reply = engine.act(0, engine("suggest", seat=0, bot="search", effort=200)["action"])
        assert reply["winners"] == [0]

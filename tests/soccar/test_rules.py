"""The match and its names, through `parlor engine`; and its replays."""

import base64
import json
import struct
import zlib

import pytest

from support.programs import TEST_PLUGINS, Engine

SECOND = 120
UPRIGHT = {"vel": [0, 0, 0], "spin": [0, 0, 0], "forward": [0, 1, 0], "up": [0, 0, 1]}


class Pitch(Engine):
    def begin(self, seats=2, **options):
        self.seats = seats
        return self("new", seats=seats, seed=1, options=options)

    def run(self, ticks=1, *inputs):
        return self("step", ticks=ticks, inputs=[*inputs, *[{}] * (self.seats - len(inputs))])

    def put(self, **state):
        cars = state.get("cars", [])
        return self("set", state={**state, "cars": cars + [{}] * (self.seats - len(cars))})

    def shoot(self, sign=1, **state):
        """Puts the ball one tick from a goal."""
        self.put(ball={"pos": [0, sign * 5210, 200], "vel": [0, sign * 2000, 0]}, **state)
        return self.run()

    def events(self, kind):
        return [event for event in self("events", seat=0)["events"] if event["type"] == kind]

    def run_out_the_goal(self):
        for tenth in range(200):
            if self.state()["phase"] != "goal":
                return tenth / 10
            self.run(SECOND // 10)
        pytest.fail("the goal lasts over 20 s")


@pytest.fixture
def pitch(parlor):
    with Pitch(parlor, "soccar") as engine:
        engine.begin()
        yield engine


def test_it_is_listed_as_a_real_time_game(parlor):
    game = next(game for game in parlor.json("games") if game["id"] == "soccar")
    assert (game["kind"], game["bots"]) == ("realtime", ["random", "easy", "medium", "hard"])
    assert {option["name"]: option["default"] for option in game["options"]} == {
        "minutes": 5, "mode": "match"}


def test_nothing_moves_in_the_countdown(pitch):
    start = pitch.state()
    assert pitch.run(3 * SECOND - 1, {"throttle": 1, "boost": True})["legal"] == [[], []]
    assert pitch.state() == start and (start["phase"], start["clock"]) == ("countdown", 300)
    pitch.run()
    assert pitch.state()["phase"] == "play"
    pitch.run(SECOND, {"throttle": 1})
    state = pitch.state()
    assert state["clock"] == 299 and state["cars"][0]["pos"] != start["cars"][0]["pos"]
    assert [car["team"] for car in state["cars"]] == [0, 1]


def test_a_goal_throws_near_cars_and_leads_to_a_kickoff(pitch):
    pitch.begin(4)
    pitch.put(phase="play")
    pitch.run(11 * SECOND)
    reply = pitch.shoot(cars=[{"pos": [300, 4700, 17], **UPRIGHT, "vel": [0, 1400, 0]},
                              {"pos": [0, 0, 17], **UPRIGHT}])
    assert reply["scores"] == [1, 0, 1, 0] and not reply["over"]
    clock = pitch.state()["clock"]
    pitch.run(SECOND // 2)
    near, far = pitch.state()["cars"][:2]
    assert near["pos"][1] < 4400 and near["pos"][2] > 100 and abs(far["pos"][1]) < 1
    assert 0.5 + pitch.run_out_the_goal() == pytest.approx(3 + 10.5 + 2 * 1.2, abs=0.11)
    state = pitch.state()
    assert (state["phase"], state["clock"]) == ("countdown", clock)
    assert state["ball"]["pos"][:2] == [0, 0] and state["cars"][0]["spin"] == [0, 0, 0]


def test_at_zero_play_goes_on_until_the_ball_lands(pitch):
    pitch.put(phase="play", clock=0.1, score=[0, 2], ball={"pos": [0, 0, 1000], "vel": [0, 0, 1]})
    assert not pitch.run(3 * SECOND // 2)["over"] and pitch.state()["clock"] == 0
    reply = pitch.run(SECOND // 2)
    assert (reply["over"], reply["winners"], pitch.state()["phase"]) == (True, [1], "over")


def test_a_tie_goes_to_a_golden_goal(pitch):
    pitch.shoot(-1, phase="play", clock=0, score=[1, 0], cars=[{}])
    pitch.run_out_the_goal()
    assert pitch.state()["overtime"] and pitch.state()["phase"] == "countdown"
    pitch.run(10 * SECOND)
    pitch.shoot()
    pitch.run_out_the_goal()
    assert pitch.run(0)["winners"] == [0]


def test_thirty_minutes_of_overtime_are_a_draw(pitch):
    pitch.put(phase="play", overtime=True, overtime_clock=1799)
    assert not pitch.run(SECOND - 1)["over"]
    assert pitch.run()["winners"] == [0, 1]


def test_in_free_play_a_goal_only_moves_the_ball(pitch):
    pitch.begin(1, mode="freeplay")
    pads = [2.5] + [0] * 33
    assert pitch.shoot(pads=pads, cars=[{"pos": [300, 4700, 17], **UPRIGHT}])["scores"] == [1]
    state = pitch.state()
    assert state["phase"] == "play" and state["pads"][0] == pytest.approx(2.5 - 1 / SECOND)
    assert state["ball"] == {"pos": [0, 0, pytest.approx(93.15)], "vel": [0] * 3, "spin": [0] * 3}
    assert abs(state["cars"][0]["vel"][1]) < 1
    pitch.put(ball={"pos": [900, 900, 900]})
    pitch.run(1, {"reset_ball": True})
    assert pitch.state()["ball"] == state["ball"]
    assert "free play" in pitch.refusal("set", state={"phase": "over"})


def test_a_pass_a_shot_and_a_goal_are_credited(pitch):
    pitch.begin(4)
    pitch.put(phase="play", ball={"pos": [0, 3500, 93.15]})
    for seat, speed in ((2, 300), (0, 2000)):
        cars = [{"pos": [500 * other + 1500, 0, 17], **UPRIGHT} for other in range(4)]
        cars[seat] = {"pos": [0, 3300, 17], **UPRIGHT, "vel": [0, speed, 0]}
        pitch.put(ball={"pos": [0, 3500, 93.15], "vel": [0, 0, 0]}, cars=cars)
        pitch.run(SECOND // 2, *[{"throttle": 0.1}] * 4)
    pitch.run(SECOND)
    scorer, _, passer, _ = (car["stats"] for car in pitch.state()["cars"])
    assert (scorer["goals"], scorer["shots"], scorer["touches"], passer["assists"]) == (1, 1, 1, 1)
    assert [(goal["scorer"], goal["assist"]) for goal in pitch.events("goal")] == [(0, 2)]


def test_saves_demolitions_jumps_and_aerial_touches_are_counted(pitch):
    pitch.put(phase="play", ball={"pos": [0, -4400, 450], "vel": [0, -1500, 0]},
              cars=[{"pos": [0, -4800, 420], **UPRIGHT}])
    pitch.run(SECOND // 2)
    pitch.put(ball={"pos": [2000, 0, 93.15], "vel": [0, 0, 0]},
              cars=[{"pos": [0, 0, 17], **UPRIGHT, "vel": [0, 2300, 0]}, {"pos": [0, 400, 17]}])
    pitch.run(SECOND // 4, {"boost": 1})
    assert pitch.state()["cars"][1]["demolished"]
    assert pitch.events("demolition") == [{"type": "demolition", "attacker": 0, "victim": 1}]
    pitch.put(cars=[{"pos": [0, 0, 17], **UPRIGHT}])
    for controls in ({}, {"jump": True}, {}, {"jump": True, "pitch": -1}):
        pitch.run(10, controls)
    assert pitch.state()["cars"][0]["stats"] == {
        "goals": 0, "assists": 0, "shots": 0, "saves": 1, "demolitions": 1, "touches": 1,
        "aerial_touches": 1, "jumps": 1, "dodges": 1}
    pitch.run(3 * SECOND)
    assert not pitch.state()["cars"][1]["demolished"]


def test_a_car_that_is_set_in_mid_dodge_starts_afresh_and_others_go_on(parlor, pitch):
    with Pitch(parlor, "soccar") as untouched:
        for engine in (pitch, untouched):
            engine.begin(mode="freeplay")
            for controls in ({}, {"jump": 1}, {}, {"jump": 1, "pitch": -1}):
                engine.run(8, controls, controls)
        pitch.put(cars=[{"pos": [0, 0, 900], "spin": [0, 0, 0], "forward": [3, 0, 0],
                         "up": [1, 0, 1]}])
        for engine in (pitch, untouched):
            engine.run(30)
        first, second = pitch.state()["cars"]
        assert (first["spin"], first["up"], first["stats"]["dodges"]) == ([0, 0, 0], [0, 0, 1], 1)
        assert second == untouched.state()["cars"][1]


def test_a_whole_state_can_be_set_back_with_the_same_floats(pitch):
    pitch.put(phase="play")
    pitch.run(200, {"throttle": 1, "steer": 0.3, "boost": True})
    state = pitch.state()
    pitch("set", state=state)
    again = pitch.state()
    assert (again["clock"], again["pads"]) == (state["clock"], state["pads"])
    for name in ("pos", "vel", "spin", "boost"):
        assert again["cars"][0][name] == state["cars"][0][name]
    x = state["cars"][0]["pos"][0]
    assert struct.unpack("f", struct.pack("f", x))[0] == pytest.approx(x, rel=1e-10)


def test_an_axis_is_clamped_and_a_bot_suggests_an_input(pitch):
    ends = []
    for throttle in (1, 1e300):
        pitch.begin(mode="freeplay")
        pitch.run(50, {"throttle": throttle})
        ends.append(pitch.state())
    assert ends[0] == ends[1]
    suggested = pitch("suggest", seat=0, bot="hard")["input"]
    assert suggested["throttle"] > 0 and pitch.run(1, suggested)["ok"]


@pytest.mark.parametrize("cmd, members, cause", [
    ("step", {"inputs": [{}]}, "each of the 2 seats"),
    ("step", {}, "inputs"),
    ("step", {"inputs": [{}, {"throtle": 1}]}, "“throttle”"),
    ("step", {"inputs": [{"steer": "1"}, {}]}, "steer must be a number"),
    ("step", {"inputs": [{"steer": True}, {}]}, "steer must be a number"),
    ("step", {"inputs": [{"jump": 0.5}, {}]}, "jump must be true or false"),
    ("step", {"inputs": [{}, None]}, "inputs[1]"),
    ("step", {"inputs": [{}, {}], "ticks": -1}, "ticks"),
    ("step", {"inputs": [{}, {}], "ticks": 10 ** 9}, "ticks"),
    ("act", {"seat": 0, "action": "jump"}, "step"),
    ("new", {"seats": 3}, "equal teams"),
    ("set", {"state": {"ball": {"pos": [4200, 0, 100]}}}, "outside"),
    ("set", {"state": {"cars": [{}, {"pos": [2000, 5500, 17]}]}}, "cars[1].pos is outside"),
    ("set", {"state": {"cars": [{"forward": [0, 0, 2]}, {}]}}, "parallel"),
    ("set", {"state": {"cars": [{"up": [0, 0, 0]}, {}]}}, "zero"),
    ("set", {"state": {"cars": [{"boost": 101}, {}]}}, "0 to 100"),
    ("set", {"state": {"seed": 1}}, "unknown field"),
])
def test_a_bad_request_changes_nothing(pitch, cmd, members, cause):
    assert cause in pitch.refusal(cmd, **members)


@pytest.mark.parametrize("line, cause", [
    ("match soccar easy easy easy", "equal teams"),
    ("match soccar easy easy --set mode=freeplay", "never ends"),
    ("match soccar easy search", "unknown bot"),
    ("play soccar --text", "real time"),
    ("screenshot soccar --at 5 --out x.png", "turn-based"),
])
def test_wrong_usage_is_refused(parlor, line, cause):
    assert cause in parlor.run(*line.split(), status=2).stderr


def test_a_team_shares_its_win(parlor):
    result = parlor.json("match", "soccar", *["medium", "random"] * 2, "--games", 2, "--seed", 1,
                         "--set", "minutes=1")
    assert [(bot["wins"], bot["draws"], bot["score"]) for bot in result["bots"]] == [
        (2, 0, 1), (0, 0, 0)] * 2


def test_a_bot_that_is_too_slow_loses(parlor):
    result = parlor.json("match", "tug", "late", "random", "--games", 1, "--move-time", 10,
                         "--plugin", TEST_PLUGINS / "realtime" / "tug.so")
    assert [(bot["faults"], bot["wins"]) for bot in result["bots"]] == [(1, 0), (0, 1)]


def test_a_replay_verifies_and_damage_is_named(parlor, tmp_path):
    played = parlor.json("match", "soccar", "medium", "easy", "--games", 1, "--seed", 1, "--set",
                         "minutes=1", "--record", tmp_path)
    path = tmp_path / "soccar-0001.json"
    assert parlor.json("replay", path, "--verify")["moves"] == played["moves"]
    assert "Goal: Bot 1 (medium)" in parlor.run("replay", path).stdout
    record = json.loads(path.read_text())
    log = zlib.decompress(base64.b64decode(record["inputs"]))
    row = 2 * len(record["controls"])
    assert len(log) == record["ticks"] * row

    def packed(inputs):
        return {"inputs": base64.b64encode(zlib.compress(inputs)).decode(),
                "ticks": len(inputs) // row}

    for change, cause in ((packed(log[:-row]), "missing"), (packed(log + bytes(row)), "over after"),
                          (packed(b"\x7f" + log[1:]), "edited"), ({"inputs": "AAAA"}, "damaged"),
                          ({"ticks": record["ticks"] - 1}, "damaged"), ({"ticks": 10 ** 9}, "most"),
                          ({"controls": record["controls"][::-1]}, "controls"),
                          ({"controls": []}, "controls"), ({"inputs": None}, "inputs")):
        path.write_text(json.dumps({**record, **change}))
        assert cause in parlor.run("replay", path, "--verify", status=1).stderr
    record["seats"][0]["look"] = {"paint": "x" * 5000}
    path.write_text(json.dumps(record))
    parlor.run("replay", path, "--verify")

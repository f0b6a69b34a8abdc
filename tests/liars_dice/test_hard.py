"""`hard` from outside: its strength, what `suggest` promises, and its tables."""

import json
import shutil
import subprocess
from pathlib import Path

import pytest

from support.programs import BUILD, ROOT, SANITIZED

STYLES = Path(__file__).parent / "styles"
TRAINER = BUILD / "trainers" / "liars_dice_train"
TABLES = ["boosters.bin", "equilibrium.bin"]


def score(parlor, rivals, games):
    result = parlor.json("match", "liars_dice", "hard", *rivals, "--seed", 2, "--effort", 1000,
                         "--games", games // 10 if SANITIZED else games)
    assert [bot["faults"] for bot in result["bots"]] == [0] * (1 + len(rivals))
    # Of the few games under the sanitizers, ask only that they do not refute the target.
    return result["bots"][0]["ci95"][1 if SANITIZED else 0]


@pytest.mark.parametrize("rivals, games, target", [
    (["medium"], 100, 0.85), (["medium"] * 3, 40, 0.55), (["search"], 40, 0.8)])
def test_it_beats_the_other_levels(parlor, rivals, games, target):
    assert score(parlor, rivals, games) > target


@pytest.mark.parametrize("style", ["honest", "bluffer", "challenger", "reader"])
def test_it_beats_each_style(parlor, style):
    assert score(parlor, [STYLES / f"{style}.lua"], 40) > 0.6


def suggest(engine, hands, bids):
    engine("new", seats=len(hands), seed=1, options={"boosters": False})
    engine("set", state={
        "players": [{"dice": hand} for hand in hands],
        "bids": [{"seat": turn % len(hands), "count": count, "face": face}
                 for turn, (count, face) in enumerate(bids)]})
    return engine("suggest", seat=len(bids) % len(hands), bot="hard", effort=1000)


def test_the_policy_depends_on_the_view_alone(engine):
    reply = engine("new", seats=2, seed=5, options={"boosters": False})
    while engine.state()["round"] < 4 or not engine.state()["bids"]:
        seat = next(seat for seat, legal in enumerate(reply["legal"]) if legal)
        reply = engine.act(seat, engine("suggest", seat=seat, bot="medium")["action"])
    state = engine.state()
    seat = state["turn"]
    policy = engine("suggest", seat=seat, bot="hard", effort=1000)["policy"]

    engine("new", seats=2, seed=6, options={"boosters": False})
    hands = [{"dice": player["dice"]} for player in state["players"]]
    hands[1 - seat]["dice"] = [die % 6 + 1 for die in hands[1 - seat]["dice"]]
    engine("set", state={"players": hands, **{key: state[key] for key in
                                              ("round", "opener", "bids", "last_reveal")}})
    assert engine("suggest", seat=seat, bot="hard", effort=1000)["policy"] == policy


@pytest.mark.parametrize("hands", [[[2, 5], [1, 1]], [[1, 2, 4, 5, 6], [1] * 5]])
def test_the_action_is_a_fresh_draw_from_the_policy(engine, hands):
    policy = suggest(engine, hands, [])["policy"]
    assert len(policy) > 1 and sum(policy.values()) == pytest.approx(1)
    drawn = [engine("suggest", seat=0, bot="hard", effort=1000)["action"] for _ in range(400)]
    assert set(drawn) <= set(policy)
    for action, share in policy.items():
        assert drawn.count(action) == pytest.approx(400 * share, abs=35)


def test_it_takes_a_bid_as_evidence(engine):
    # By the odds alone, two fours in five unseen dice are there one time in five.
    insisted = suggest(engine, [[1, 1, 1, 1, 1], [2, 2, 3, 3, 4]], [(1, 4), (2, 2), (3, 4)])
    assert insisted["policy"].get("challenge", 0) < 0.9
    absurd = suggest(engine, [[1, 1, 1, 1, 1], [2, 2, 3, 3, 5]], [(6, 4)])
    assert absurd["policy"] == {"challenge": 1}


def test_it_bluffs_but_mostly_bids_what_it_holds(engine):
    bluffs = []
    for hand in ([1, 2, 3], [1, 1, 4], [2, 3, 5], [1, 3, 3], [2, 2, 6], [1, 2, 4, 5]):
        policy = suggest(engine, [hand, [6] * 4], [])["policy"]
        bluffs.append(sum(share for action, share in policy.items()
                          if int(action.split()[2]) not in hand))
    assert 0.03 < sum(bluffs) / len(bluffs) < 0.5


def picks(engine, seat, dice, offer):
    engine("new", seats=2, seed=1, options={"dice": len(dice)})
    engine("set", state={"players": [{"dice": dice, "offer": offer}] * 2})
    return set(engine("suggest", seat=seat, bot="hard")["policy"])


def test_a_boosters_value_depends_on_the_seat_and_the_hand(engine):
    # With a die each, the opener's jam forces a call of its true bid, and the other's muzzle keeps
    # the opener from calling.
    assert picks(engine, 0, [3], ["jam", "muzzle", "reroll"]) == {"boost jam"}
    assert picks(engine, 1, [3], ["jam", "muzzle", "reroll"]) == {"boost muzzle"}
    assert picks(engine, 0, [6, 6, 1, 6], ["reroll", "lucky", "polish"]) <= {
        "boost lucky 3", "boost polish 3"}


@pytest.mark.parametrize("seats", [2, 8])
def test_it_answers_with_one_millisecond(parlor, seats):
    result = parlor.json("match", "liars_dice", *["hard"] * seats, "--games", 1, "--move-time", 1,
                         "--set", "dice=3")
    assert [bot["faults"] for bot in result["bots"]] == [0] * seats


def test_a_damaged_table_is_named_and_play_goes_on(parlor, tmp_path):
    (tmp_path / "bin").mkdir()
    parlor.program = shutil.copy(parlor.program, tmp_path / "bin")
    built, plugins = (folder / "lib/parlor/plugins" for folder in (BUILD, tmp_path))
    shutil.copytree(built / "liars_dice", plugins / "liars_dice")
    shutil.copy(built / "liars_dice.so", plugins)
    (plugins / "liars_dice/equilibrium.bin").write_bytes(b"short")
    (plugins / "liars_dice/boosters.bin").unlink()
    result = parlor.run("match", "liars_dice", "hard", "easy", "--games", 1, "--effort", 100,
                        "--json")
    assert all(table in result.stderr for table in TABLES)
    assert json.loads(result.stdout)["bots"][0]["faults"] == 0


def test_training_depends_on_the_seed_alone(tmp_path):
    def train(name, seed):
        (tmp_path / name).mkdir()
        subprocess.run([TRAINER, tmp_path / name, str(seed), "0.1"], check=True, timeout=300)
        return [(tmp_path / name / table).read_bytes() for table in TABLES]

    first, again, other = train("first", 1), train("again", 1), train("other", 2)
    assert first == again
    for table, made, differing in zip(TABLES, first, other):
        assert made != differing
        assert len(made) == (ROOT / "plugins/liars_dice/assets" / table).stat().st_size


@pytest.mark.parametrize("arguments, cause", [
    (["soccer"], "nothing to train for 'soccer'"), (["--seed", "x"], "whole number")])
def test_the_training_script_refuses_wrong_usage(arguments, cause):
    done = subprocess.run([ROOT / "scripts/train", *arguments], capture_output=True, text=True)
    assert done.returncode == 2 and cause in done.stderr and "liars_dice" in done.stderr

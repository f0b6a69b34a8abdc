"""The strength of `hard`, its weights, and their trainer."""

import subprocess

import pytest

from bonsai.tables import supply
from support.programs import BUILD, ROOT, SANITIZED

TRAINER = BUILD / "trainers" / "bonsai_train"
WEIGHTS = ["hard_solo.weights", "hard_table.weights"]


def match(parlor, games, *words):
    result = parlor.json("match", "bonsai", *words, "--games", games, "--seed", 1)
    assert not any(bot["faults"] for bot in result["bots"])
    return result["bots"][0]


@pytest.mark.parametrize("rivals, games, share", [(1, 30, 0.8), (2, 12, 0.5), (3, 12, 0.5)])
def test_hard_beats_medium(parlor, rivals, games, share):
    """The sanitizers get one hasty game, which shows only that it grows a fair tree."""
    result = match(parlor, 1 if SANITIZED else games, "hard", *["medium"] * rivals, "--effort",
                   4 if SANITIZED else 20)
    assert result["mean_points"] > 80 and (SANITIZED or result["score"] >= share)


def test_alone_it_reaches_the_top_rank_and_gains_by_looking_ahead(parlor):
    def solo(effort):
        return match(parlor, 1 if SANITIZED else 30, "hard", "--set", "target=140", "--effort",
                     effort)

    hasty, careful = solo(1), solo(20)
    assert careful["mean_points"] >= (140 if SANITIZED else 148)
    assert SANITIZED or careful["score"] >= 0.85 and careful["mean_points"] > hasty["mean_points"]


def test_it_prunes_a_tree_that_cannot_grow(table):
    table.start("leaf 0,-1 1,-1", seats=2, stock=supply(wood=2, leaf=3), board=[None] * 4)
    assert table.engine("suggest", seat=0, bot="hard", effort=10)["action"].startswith("prune")


@pytest.mark.parametrize("rival_has_helpers, action", [(True, "meditate 0"), (False, "cultivate")])
def test_it_gives_up_points_to_keep_more_from_a_rival(table, rival_has_helpers, action):
    """A leaf brings it 3 points. The Parchment brings it none, and the rival 2 for each Helper."""
    table.start("wood 0,-1", seats=2, stock=supply(leaf=1), board=[36, None, None, None], deck=[],
                turns_left=2,
                others=[{"cards": [14, 15, 16] * rival_has_helpers, "supply": supply()}])
    assert table.engine("suggest", seat=0, bot="hard", effort=10)["action"] == action


@pytest.mark.parametrize("wood, leaves", [(20, 9), (55, 54)])
def test_it_plays_on_a_tree_that_grows_far_from_the_pot(table, wood, leaves):
    trunk = " ".join(f"0,{-row}" for row in range(1, wood + 1))
    crown = " ".join(f"1,{row - wood}" for row in range(leaves))
    table.start(f"wood {trunk}; leaf {crown}", seats=1, cards=range(8),
                stock=supply(wood=30, leaf=30, flower=30, fruit=30))
    before = table["score"]["leaves"]
    for _ in range(12 if SANITIZED else 60):
        table.play(table.engine("suggest", seat=0, bot="hard", effort=4)["action"])
    assert table["score"]["leaves"] > before


def train(folder, seed, games):
    folder.mkdir()
    done = subprocess.run([TRAINER, folder, str(seed), str(games)], check=True, timeout=300,
                          capture_output=True, text=True)
    return [(folder / name).read_bytes() for name in WEIGHTS], done.stderr


def test_training_depends_on_the_seed_alone(tmp_path):
    first, again, other = (train(tmp_path / name, seed, 6)[0]
                           for name, seed in (("first", 1), ("again", 1), ("other", 2)))
    assert first == again
    for name, made, differing in zip(WEIGHTS, first, other):
        assert made != differing
        assert len(made) == (ROOT / "plugins/bonsai/assets" / name).stat().st_size


def test_training_improves_play(tmp_path):
    report = train(tmp_path / "made", 1, 40 if SANITIZED else 300)[1]
    points = [float(line.split()[3]) for line in report.splitlines() if line.startswith("alone")]
    assert sum(points[-3:]) / 3 > points[0] + 10


@pytest.mark.parametrize("words, status, cause", [
    (["x"], 2, "usage"), (["1", "0"], 2, "usage"), (["1", "1"], 1, "No such file")])
def test_the_trainer_names_what_is_wrong(tmp_path, words, status, cause):
    done = subprocess.run([TRAINER, tmp_path / "nowhere", *words], capture_output=True, text=True)
    assert done.returncode == status and cause in done.stderr

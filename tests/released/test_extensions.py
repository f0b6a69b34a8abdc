"""A release's plugin, built against that release's headers alone, and its Lua bot run here."""

import json

import pytest

from support.kit import output_of, play_in_a_room
from support.programs import BUILD


@pytest.fixture(scope="session")
def plugin(release, tmp_path_factory):
    built = tmp_path_factory.mktemp("plugins") / "fish.so"
    used = output_of("cc", "-shared", "-fPIC", "-fvisibility=hidden", "-H", "-I",
                     release / "include", *(release / "plugin").glob("*.c"), "-lm", "-o", built)
    headers = [line for line in used.splitlines() if "include/parlor/" in line]
    assert headers and all(f"{release}/include/" in line for line in headers)
    return built


@pytest.fixture
def parlor(parlor, plugin):
    parlor.env["PARLOR_PLUGIN_PATH"] = str(plugin.parent)
    return parlor


def test_its_rules_play_as_they_did(parlor, release, expected):
    now = parlor.json("replay", release / "replays" / "fish.json", "--verify")
    assert expected["replays"]["fish"].items() <= now.items()


def test_it_passes_the_check(parlor):
    """Its endgames give secrets away by fair deduction, which is no leak."""
    assert parlor.json("check", "fish", "--games", 30)["passed"]


def test_its_bot_reads_the_history(parlor):
    bots = parlor.json("match", "fish", "medium", "random", "random", "--games", 300, "--seed", 1,
                       "--jobs", 1)["bots"]
    assert bots[0]["faults"] == 0 and bots[0]["ci95"][0] > 0.4


def test_it_is_played_in_a_room(parlor, release):
    assert play_in_a_room(parlor, "fish", [release / "bot.lua", "medium", "random"])["moves"] > 5


def test_its_scene_is_drawn(parlor, shoot):
    parlor.database.unlink()
    parlor.program = BUILD / "bin" / "parlor"
    screen, picture = shoot("fish", "--moves", 0, "--size", "960x640", env={"PARLOR_PROMPTS": "on"})
    for words in ("The box rests at 5 tenths", "Cards", "Books"):
        assert screen.says(words), screen.texts
    assert "Ask for a kind" in json.dumps(screen.report)
    assert screen.offers("card.1") and screen.offers("action.1")
    areas = {color: count for count, color in picture.getcolors(960 * 640)}
    for color in [(255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 0), (255, 0, 255),
                  (0, 255, 255)]:
        assert areas.get(color, 0) > 300, color
    later, _ = shoot("fish", "--moves", 3, "--size", "480x320")
    assert sum(" asked " in text for text in later.texts) >= 2


@pytest.mark.parametrize("game, rest", [
    ("bonsai", []), ("fish", ["random"]), ("liars_dice", []), ("san_juan", []),
    ("soccar", ["--set", "minutes=1"])])
def test_the_lua_bot_plays(parlor, release, game, rest):
    result = parlor.run("match", game, release / "bot.lua", "random", *rest, "--games", 1,
                        "--seed", 1, "--effort", 5, "--log", "--json")
    assert result.stderr == "Keeper: finished\n"
    assert [bot["faults"] for bot in json.loads(result.stdout)["bots"]][:2] == [0, 0]

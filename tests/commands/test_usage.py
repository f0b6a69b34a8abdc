import pytest


def test_every_command_has_help_with_an_example(parlor):
    commands = parlor.run("complete", "").stdout.split()
    assert {"play", "games", "match", "tournament", "replay", "history", "engine", "screenshot",
            "bench", "check", "new", "serve", "host", "join", "worker"} <= set(commands)
    for command in [[]] + [[name] for name in commands]:
        assert " ".join(["Example:\n  parlor"] + command) in parlor.run(*command, "--help").stdout


@pytest.mark.parametrize("line, cause", [
    ("mach", "“match”"),
    ("play liar_dice", "“liars_dice”"),
    ("play liars_dice medum", "“medium”"),
    ("play liars_dice" + " easy" * 8, "2 to 8 seats"),
    ("match liars_dice easy", "2 to 8 seats"),
    ("match liars_dice easy easy --gmes 3", "“--games”"),
    ("match liars_dice easy easy --games 0", "from 1"),
    ("match liars_dice easy easy --games", "needs a value"),
    ("match liars_dice easy easy --set dise=2", "“dice”"),
    ("match liars_dice easy easy --set dice=9", "from 1 to 5"),
    ("match liars_dice easy easy --set boosters=maybe", "true or false"),
    ("match liars_dice easy easy --set dice", "KEY=VALUE"),
    ("--size 12", "WxH"),
    ("screenshot liars_dice", "--out"),
    ("screenshot liars_dice --seats 9 --out x.png", "2 to 8 seats"),
    ("bench --only round", "“rounds_per_s”"),
    ("history liars_dice all", "too many"),
    ("replay", "FILE"),
])
def test_wrong_usage_is_one_line_that_names_the_cause(parlor, line, cause):
    if line.startswith("screenshot"):
        parlor.program = parlor.program.with_name("parlor")
    result = parlor.run(*line.split(), status=2)
    assert cause in result.stderr and result.stderr.count("\n") == 1 and not result.stdout


def test_an_error_cannot_steer_the_terminal(parlor):
    assert "\x1b" not in parlor.run("play", "\x1b[2J", status=2).stderr


def test_games_describes_bots_and_options(parlor):
    game = next(game for game in parlor.json("games") if game["id"] == "liars_dice")
    assert (game["kind"], game["min_seats"], game["max_seats"]) == ("turns", 2, 8)
    assert game["bots"] == ["random", "search", "easy", "medium", "hard"]
    assert {option["name"]: option["default"] for option in game["options"]} == {
        "dice": 5, "boosters": True, "wild_ones": False, "strict_muzzle": False, "timer": 30}
    assert parlor.json("history") == [] and not parlor.home.exists()


@pytest.mark.parametrize("figure", ["playouts", "moves", "search_iterations", "rounds"])
def test_bench_does_one_figures_work(parlor, figure):
    name = figure + "_per_s"
    result = parlor.json("bench", "liars_dice", "--only", name, "--count", 500)
    assert list(result["liars_dice"]) == [name] and result["liars_dice"][name] > 0
    assert list(parlor.json("bench", "liars_dice", "--only", figure.split("_")[-1], "--count",
                            1)["liars_dice"]) == [name]

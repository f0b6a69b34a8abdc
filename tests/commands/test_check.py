"""`parlor check`: the real games pass, and each deliberate mistake is found and explained."""

import json
import os
import pty
import re
import select
import shlex
import shutil
import signal
import subprocess
from pathlib import Path

import pytest

from support.kit import TEMPLATES
from support.programs import ROOT, SANITIZED, TEST_PLUGINS, Engine

FLAWED = TEST_PLUGINS / "flawed"
FEW = ("--games", 40)
HASTY = ("--move-time", 60)  # of CPU time, which each hang burns


@pytest.fixture
def flawed(tmp_path):
    def copy(flaw, kind="turns"):
        folder = tmp_path / "it’s a 'folder'"
        folder.mkdir(exist_ok=True)
        return shutil.copy(FLAWED / f"flawed_{kind}.so", folder / f"{flaw}.so")

    return copy


def mistakes_of(parlor, plugin, *flags):
    report = parlor.json("check", plugin, *FEW, *flags, status=1)
    assert not report["passed"]
    return report["mistakes"]


def run_again(parlor, mistake, status=1, plugin=None):
    words = shlex.split(mistake["repeat"])[1:]
    words[1] = plugin or words[1]
    return parlor.json(*words, status=status)


@pytest.mark.parametrize("game, games", [("liars_dice", 60), ("san_juan", 15), ("bonsai", 15),
                                         ("soccar", 6), ("turns", 200), ("realtime", 10)])
def test_the_games_and_the_templates_pass(parlor, game, games):
    games = 1 if SANITIZED else games
    report = parlor.json("check", TEMPLATES.get(game, game), "--games", games)
    assert report["passed"] and report["mistakes"] == []
    assert report["games"] > games and report["moves"] > 10 * games


@pytest.mark.parametrize("kind", ["turns", "ticks"])
def test_without_its_flaw_the_flawed_plugin_passes(parlor, flawed, kind):
    result = parlor.run("check", flawed("sound", kind), *FEW)
    assert result.stdout.startswith("flawed passes: no mistake in") and result.stderr == ""


# The flaw, its kind, words of its explanation, and the fewest actions that can show it.
TURNS = [
    ("crash", "crash", "`apply` crashed: it uses a null pointer", 3),
    ("hang", "hang", "`apply` did not return", 3),
    ("global", "global", "pots_so_far`", 3),
    ("rand", "unrepeatable", "`apply` calls rand()", 3),
    ("no_action", "stall", "`legal` gives it no action", 3),
    ("endless", "endless", "100000 actions", 0),
    ("same_text", "text", "“raise 1” for both", 0),
    ("undescribed", "fields", "byte 5 (after marker)", 3),
    ("out_of_range", "range", "turn is 2, and its range is 0 to 1", 3),
    ("sample_contradicts", "sample", "there players[0].hand[1] is", 1),
    ("sample_never_varies", "sample", "never varies", 0),
    ("open_hands", "leak", "players[0].hand[0] is declared secret", 0),
    ("no_hide_event", "leak", "card of the event “drawn”", 0),
    ("bot_cheats", "bot", "“steady” picks the action 77", 3),
]
MORE_TURNS = [
    ("needle", "crash", "null pointer", 5),
    ("overrun", "crash", "past the end of the state", 3),
    ("exits", "crash", "exit()", 3),
    ("crash_for_spectators", "crash", "`hide` crashed", 0),
    ("bot_crashes", "crash", "`think` crashed", 3),
    ("sleeps", "hang", "`apply` did not return", 3),
    ("thread_local", "global", "thread-local", 3),
    ("clock", "unrepeatable", "time()", 3),
    ("unset", "unrepeatable", "marker is 0 in one and 85", 3),
    ("chance_for_show", "unrepeatable", "another without", 3),
    ("question_writes", "unrepeatable", "changed marker", 3),
    ("waits_for_nobody", "stall", "`to_act` returns 0x4", 3),
    ("trap", "endless", "From here", 3),
    ("capitals", "text", "read back as “raise 1”", 0),
    ("no_text", "text", "no text that ends", 0),
    ("listed_twice", "text", "twice", 3),
    ("fixed_changes", "fields", "jokers is declared", 3),
    ("hides_public", "range", "pot is 255 (PARLOR_NULL)", 3),
    ("event_out_of_range", "range", "note is 77", 1),
    ("unknown_event", "range", "event of type 1", 0),
    ("sample_leaves_blank", "sample", "prize is null", 0),
    ("no_hide", "leak", "have no `hide`", 0),
    ("open_prize", "leak", "prize is declared secret", 0),
    ("open_to_spectators", "leak", "but a spectator sees it", 0),
    ("open_to_a_rival", "leak", "players[1].hand[0] is declared secret, but seat 2", 0),
    ("only_shortened", "leak", "beyond the end of its list", 0),
    ("view_copies_card", "leak", "marker in its view gives it away", 0),
    ("event_open_to_seats", "leak", "card of the event", 0),
    ("event_copies_card", "leak", "note of the event", 0),
    ("event_copies_prize", "leak", "prize is hidden", 0),
    ("quiet_reveal", "leak", "PARLOR_STEP_REVEALED", 3),
    ("legal_peeks", "leak", "depends on what it cannot see", 0),
]


@pytest.mark.parametrize("flaw, kind, words, length", TURNS + ([] if SANITIZED else MORE_TURNS))
def test_a_mistake_is_shown_by_the_shortest_run(parlor, flawed, flaw, kind, words, length):
    [mistake] = mistakes_of(parlor, flawed(flaw), *HASTY)
    assert mistake["kind"] == kind and words in mistake["text"]
    assert len(mistake["run"]) == length and mistake["shortest"]
    [again] = run_again(parlor, mistake)["mistakes"]
    assert (again["text"], again["run"]) == (mistake["text"], mistake["run"])
    assert run_again(parlor, mistake, 0, flawed("mended"))["passed"]


TICKS = [
    ("crash", "crash", "`step` crashed"),
    ("libm", "unrepeatable", "sinf()"),
    ("not_a_number", "range", "places[1] is NaN"),
]
MORE_TICKS = [
    ("prediction_crashes", "crash", "`predict` crashed"),
    ("hang", "hang", "`step` did not return"),
    ("global", "global", "wind`"),
    ("clock", "unrepeatable", "clock()"),
    ("only_when_watched", "unrepeatable", "places[0] is 0.125"),
    ("undescribed", "fields", "byte 15"),
]


@pytest.mark.parametrize("flaw, kind, words", TICKS + ([] if SANITIZED else MORE_TICKS))
def test_in_real_time_only_the_inputs_that_matter_are_left(parlor, flawed, flaw, kind, words):
    [mistake] = mistakes_of(parlor, flawed(flaw, "ticks"), *HASTY)
    assert mistake["kind"] == kind and words in mistake["text"]
    assert mistake["run"] == [
        {"ticks": 7, "inputs": [{"run": 0, "jump": False}, {"run": 0, "jump": True}]}]
    assert run_again(parlor, mistake)["mistakes"][0]["text"] == mistake["text"]


@pytest.mark.parametrize("flaw, kind", [("endless", "endless"), ("interlude", "stall")])
def test_a_real_time_game_must_go_on_to_an_end(parlor, flawed, flaw, kind):
    [mistake] = mistakes_of(parlor, flawed(flaw, "ticks"))
    assert mistake["kind"] == kind
    assert run_again(parlor, mistake)["mistakes"][0]["kind"] == kind


@pytest.mark.parametrize("flaw, game, kind, words", [
    ("range_too_wide", "turns", "fields", "“pot” has a range"),
    ("name_twice", "turns", "fields", "“turn” is there twice"),
    ("secret", "ticks", "fields", "everybody gets the whole state"),
    ("crash_on_loading", "turns", "crash", "cannot even be loaded")])
def test_some_mistakes_show_without_playing(parlor, flawed, flaw, game, kind, words):
    plugin = flawed(flaw, game)
    parlor.env["PARLOR_PLUGIN_PATH"] = str(plugin.parent)
    [mistake] = mistakes_of(parlor, plugin)
    assert mistake["kind"] == kind and words in mistake["text"] and "run" not in mistake


@pytest.mark.parametrize("file, words", [
    ("flawed/two_exports.so", "exports `helper`"), ("flawed/links_graphics.so", "links libglfw"),
    ("broken/half_a_scene.so", "Its scene lacks"),
    ("broken/newer.so", "needs a newer Parlor"), ("broken/stranger.so", "no symbol")])
def test_the_file_itself_is_checked(parlor, file, words):
    [mistake] = mistakes_of(parlor, TEST_PLUGINS / file, "--only", "file", "--games", 1)
    assert mistake["kind"] == "file" and words in mistake["text"]


def test_missing_assets_are_a_mistake(parlor, tmp_path):
    [mistake] = mistakes_of(parlor, shutil.copy(TEMPLATES["turns"], tmp_path), "--games", 1)
    assert mistake["kind"] == "file" and str(tmp_path / "my_game") in mistake["text"]


def test_the_run_has_the_seats_and_options_that_it_needs(parlor, flawed):
    plugin = flawed("crash_with_options")
    [mistake] = mistakes_of(parlor, plugin)
    assert (mistake["seats"], mistake["options"], len(mistake["run"])) == (3, {"jokers": True}, 3)
    assert run_again(parlor, mistake)["mistakes"][0]["kind"] == "crash"
    for spared in (["--seats", 2], ["--set", "jokers=false"]):
        assert parlor.json("check", plugin, *FEW, *spared)["passed"]


def test_the_run_is_a_real_game(parlor, flawed):
    plugin = flawed("open_prize")
    [mistake] = mistakes_of(parlor, plugin, "--seed", 77)
    with Engine(parlor, "flawed", "--plugin", plugin) as engine:
        engine("new", seats=mistake["seats"], seed=mistake["seed"], options=mistake["options"])
        assert f"sees that it is {engine.view(0)['prize']}:" in mistake["text"]


def test_one_mistake_does_not_hide_another(parlor, flawed):
    stray, leak = mistakes_of(parlor, flawed("stale_entry"))
    assert (stray["kind"], leak["kind"]) == ("fields", "leak")
    assert run_again(parlor, leak)["mistakes"][0]["text"] == leak["text"]


def test_what_may_be_the_rules_is_only_noted(parlor, flawed):
    assert parlor.json("check", flawed("open_last_card"), *FEW)["notes"] == [
        "The last entry of the secret players[0].hand was never hidden."]
    plugin = flawed("open_by_option")
    assert parlor.json("check", plugin, *FEW)["notes"] == []
    assert "Note: With these options, a spectator always sees the secret prize" in parlor.run(
        "check", plugin, *FEW, "--set", "jokers=true").stdout


def test_the_report_in_words(parlor, flawed):
    result = parlor.run("check", flawed("assertion"), status=1)
    assert result.stdout.startswith("A crash (crash)\n  `apply` crashed: Aborted.")
    assert re.search(r"after 3 actions, and no sooner:\n +1\. seat 0: raise", result.stdout)
    assert "the pot is" in result.stdout and "\x1b" not in result.stdout
    assert "gdb -q -ex run" in result.stdout and result.stderr.count("\n") == 1


def test_a_long_run_is_kept_in_a_file(parlor, flawed, tmp_path):
    script = tmp_path / "my run.txt"
    steps = [f"1 0:run={1 - tick % 2 * 2}" for tick in range(290)] + ["7 1:jump"]
    script.write_bytes(b"\xef\xbb\xbf" + "\r\n\r\n".join(steps).encode())
    [mistake] = mistakes_of(parlor, flawed("crash", "ticks"), "--repeat", f"@{script}")
    kept = Path(shlex.split(mistake["repeat"])[-1].removeprefix("@"))
    assert len(mistake["run"]) == 291
    assert run_again(parlor, mistake)["mistakes"][0]["run"] == mistake["run"]
    kept.unlink()


GDB = [("global", "go_wrong"), ("same_text", "write_action")]
MORE_GDB = [("crash", "write_to"), ("hang", "(spin|break_down|go_wrong)"), ("rand", "go_wrong"),
            ("out_of_range", "apply")]


@pytest.mark.parametrize("flaw, function", GDB + ([] if SANITIZED else MORE_GDB))
def test_the_debugger_stops_in_the_plugin(parlor, flawed, flaw, function):
    [mistake] = mistakes_of(parlor, flawed(flaw), *HASTY)
    # The system's symbols and scripts take most of gdb's time.
    command = mistake["debug"].replace(
        "gdb ", "gdb -batch -nx -iex 'set debug-file-directory' -iex 'set auto-load no' ", 1)
    stack = subprocess.run(command, shell=True, env={**parlor.env, "DEBUGINFOD_URLS": ""},
                           capture_output=True, text=True, timeout=120).stdout
    assert re.search(rf"^#\d+ .*\b{function} \(.*flaw", stack, re.MULTILINE), stack
    if flaw == "out_of_range":
        # The third action, and no earlier call.
        assert re.search(r"^#0 +apply \(state=\w+, seat=0, action=2,", stack, re.MULTILINE)


def test_ctrl_c_ends_it_with_what_it_has(parlor, flawed):
    screen, terminal = pty.openpty()
    process = parlor.start("check", flawed("name_twice"), "--games", 10**8, "--json",
                           stdout=subprocess.PIPE, stderr=terminal)
    try:
        progress = b""
        while not re.search(rb"[1-9]\d* games", progress):
            assert select.select([screen], [], [], 60)[0]
            progress += os.read(screen, 1000)
        process.send_signal(signal.SIGINT)
        report = json.loads(process.communicate(timeout=60)[0])
    finally:
        process.kill()
    assert process.returncode == 1 and report["games"] > 0
    assert [mistake["kind"] for mistake in report["mistakes"]] == ["fields"]


@pytest.mark.parametrize("words, status, cause", [
    (["--only", "laek"], 2, "“leak”"),
    (["--seats", 9], 2, "2 to 4 seats"),
    (["--set", "joker=true"], 2, "“jokers”"),
    (["--bot", "steady"], 2, "--repeat"),
    (["--repeat", "deal", "--bot", "stead"], 2, "“steady”"),
    (["--repeat", "deal; 5 draw"], 2, "not a seat"),
    (["--repeat", "deal; 0"], 2, "followed by an action"),
    (["--repeat", "deal; hide"], 2, "an audience and a field"),
    (["--repeat", "0 draw; 0 draw"], 1, "move 2 of the run"),
    (["--repeat", "@/no/such/run"], 1, "/no/such/run")])
def test_wrong_usage_names_the_cause(parlor, flawed, words, status, cause):
    result = parlor.run("check", flawed("sound"), *words, status=status)
    assert cause in result.stderr and result.stderr.count("\n") == 1 and not result.stdout


def test_an_unknown_game_or_file_is_named(parlor):
    assert "“soccar”" in parlor.run("check", "socar", status=2).stderr
    assert "cannot read no.so" in parlor.run("check", "no.so", status=1).stderr


def test_every_flaw_is_tried_and_every_kind_is_documented():
    tests = Path(__file__).read_text()
    for source in (ROOT / "tests" / "plugins").glob("flawed_*.c"):
        for flaw in re.findall(r'makes\("(\w+)"', source.read_text()):
            assert f'("{flaw}"' in tests
    kinds = re.findall(r'\] = \{"(\w+)"', (ROOT / "core/check/mistakes.c").read_text())
    assert len(kinds) == 13
    for kind in kinds:
        assert f"| `{kind}` |" in (ROOT / "docs" / "check.md").read_text()

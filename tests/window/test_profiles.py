"""The Profiles tab, in the real window."""

import json

import pytest

from support.hands import Hands
from support.preferences import store, stored, wait_until_stored
from support.saves import run_sql

LOW = ("--size", "960x540")
# The lowest layout, which 200 % gives on a full HD screen; and few frames.
ENV = {"PARLOR_INTERFACE_SIZE": "200", "PARLOR_REDUCED_MOTION": "on"}


def concede(parlor, bot="medium"):
    parlor.run("play", "liars_dice", bot, "--text", "--seed", 1, typed="concede\n")


def people(parlor):
    return {name: int(owner.split(".")[-1]) for owner, name in run_sql(
        parlor, "SELECT owner, value FROM settings WHERE owner LIKE 'parlor.person.%' "
                "AND key = 'name'")}


def sees(window, words):
    screen = window.wait_for(lambda now: now.says(words) and not now.report["moving"])
    assert screen.flaws() == []
    return screen


@pytest.mark.parametrize("device", ["keyboard", "gamepad"])
def test_people_come_and_go_and_each_has_a_rating(parlor, open_window, tmp_path, device):
    store(parlor, name="Ann")
    concede(parlor)
    concede(parlor, "easy")
    hands = Hands(device, tmp_path, open_window, *LOW, env=ENV)
    window = hands.window
    hands.open_tab("tab_profiles", "rating_plot")
    # 64 times a half for the equal bot; then 64 times 0.725 for the one that is 168 below.
    screen = sees(window, "Lost · 922")
    assert {"Ann", "2 matches, 0 won", "0 won, 2 lost", "Bot (easy)", "−46"} <= set(screen.texts)
    hands.go_to("rating_plot")
    hands.press("left")
    assert "−32" in sees(window, "Lost · 968").texts
    hands.use("career.bonsai")
    sees(window, "Finish a match")

    hands.use("new_profile")
    hands.use("save")
    sees(window, "A name has 1 to")
    hands.use("color.2")
    hands.write("name", "Sa")
    sees(window, "No finished matches yet")
    hands.use("play_as")
    wait_until_stored(parlor, name="Sa")
    sam = people(parlor)["Sa"]
    assert stored(parlor, f"parlor.person.{sam}")["color"] == "2"
    hands.use("edit_profile")
    hands.write("name", "m")
    wait_until_stored(parlor, name="Sam")

    concede(parlor)
    (start,), = run_sql(parlor, "SELECT start FROM matches ORDER BY id DESC LIMIT 1")
    assert sam in json.loads(start)["profiles"]
    hands.press("B")
    hands.open_tab("tab_profiles", "rating_plot")
    assert sees(window, "1 match, 0 won").says("Lost · 968")

    hands.use("remove_profile")
    window.wait_for_text("2 matches, 0 won")
    hands.use("removed")
    hands.use("restore.0")
    window.wait_for_text("1 match, 0 won")
    assert window.errors() == ""


def test_a_crowd_with_long_names_and_many_matches_fits(parlor, open_window):
    for number in range(1, 17):
        store(parlor, f"parlor.person.{number}", name=f"<b>Wilhelmina &Co {number}")
    concede(parlor)
    run_sql(parlor, "WITH RECURSIVE days (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM days "
                    "LIMIT 999) INSERT INTO matches (game, started_ms, updated_ms, start, moves, "
                    "result) SELECT game, started_ms, updated_ms - n * 86400000, start, 0, result "
                    "FROM matches, days")
    window = open_window("--size", "760x900", env=ENV)
    window.click("tab_profiles")
    assert "<b>Wilhelmina &Co 16" in sees(window, "1000 matches, 0 won").texts
    window.click("new_profile")
    window.settled("save")
    window.press("b", "Return")
    sees(window, "There is room for 16 profiles")


def test_two_launchers_lose_nothing(parlor, open_window, second_display):
    store(parlor, name="Ann")
    first = open_window(*LOW, env=ENV)
    second = open_window(*LOW, env=ENV, display=second_display)
    for window in (first, second):
        window.click("tab_profiles")
        window.click("new_profile")
        window.settled("save")
    for window, name, setting in ((first, "Bo", "interface_size.2"), (second, "Cy", "quality.1")):
        window.press(*name, "Return")
        window.settled("play_as")
        window.click("tab_settings")
        window.click(setting)
    wait_until_stored(parlor, quality="low", interface_size="125")
    first.click("tab_profiles")
    first.wait_for(lambda screen: {"Ann", "Bo", "Cy"} <= set(screen.texts))
    for window in (first, second):
        window.click("quit")
        window.wait_for_exit()
    assert set(people(parlor)) == {"Ann", "Bo", "Cy"}
    assert stored(parlor).items() >= {"quality": "low", "interface_size": "125"}.items()

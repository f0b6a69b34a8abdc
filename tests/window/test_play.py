"""The real window, with real clicks, keys and a gamepad."""

import os
import re
import time
from pathlib import Path

from support.preferences import stored
from support.programs import TEST_PLUGINS
from support.window import Gamepad

SMALL = ("--size", "640x360")
QUICK = (*SMALL, "--set", "boosters=false")


def moves(parlor):
    return parlor.json("history")[0]["moves"]


def play_to_the_end(window, use, skip):
    """Calls every bid that can be called. Returns the controls that it used."""
    used = set()
    wanted = ("again", "skip_to_end", "offer.0", "offer.0.1", "challenge", "bid")
    while True:
        screen = window.wait_for(lambda now: now.says("Skip") or any(map(now.offers, wanted)))
        control = next(filter(screen.offers, wanted), None)
        if control == "again":
            return used
        if control:
            assert window.settled(control).flaws() == []
            used.add(control)
            use(control)
            window.wait_for(lambda now: not now.offers(control))
        else:
            skip()
            window.wait_for(lambda now: not now.says("Skip"))


def network_sockets(pid):
    own = {os.readlink(link) for link in Path(f"/proc/{pid}/fd").iterdir()}
    rows = [row.split() for kind in ("tcp", "tcp6", "udp", "udp6")
            if Path(f"/proc/{pid}/net/{kind}").exists()
            for row in Path(f"/proc/{pid}/net/{kind}").read_text().splitlines()[1:]]
    return [row for row in rows if f"socket:[{row[9]}]" in own]


def test_from_the_launcher_through_a_whole_game(parlor, open_window):
    window = open_window("--size", "768x432", "--seed", 3)
    window.click("game.liars_dice")
    window.click("help")
    for title in ("Keep your dice", "Bid on the whole", "Or call", "help you", "hurt rivals",
                  "without the mouse"):
        window.wait_for_text(title)
        assert window.settled("next").flaws() == []
        window.click("next")
    window.click("play")
    assert not window.settled("start").offers("option.dice.less")
    window.click("bots.less")
    window.click("level.1")
    window.click("more")
    for _ in range(3):
        window.click("option.dice.less")
    assert window.settled("start").flaws() == []
    window.press("Return")

    used = play_to_the_end(window, window.click, lambda: window.press("space"))
    assert "challenge" in used and used & {"offer.0", "offer.0.1"}
    assert window.settled("again").says("won") and network_sockets(window.process.pid) == []
    (match,) = parlor.json("history")
    assert match["finished"] and match["options"]["dice"] == 2
    assert sorted(seat.get("bot", "") for seat in match["seats"]) == ["", "medium"]
    window.click("again")
    window.wait_for_text("Pick a booster")
    window.press("Escape")
    window.click("leave")
    window.settled("resume.0")
    window.click("quit")
    window.wait_for_exit()
    assert window.errors() == ""


def tab_to(window, control, press):
    for _ in range(40):
        focus = window.settled(control).focus
        if focus == control:
            return
        press()
        window.wait_for(lambda screen: screen.focus != focus)
    raise AssertionError(f"{control} cannot be reached")


def test_by_keyboard_alone(parlor, open_window):
    window = open_window(*SMALL, "--seed", 1)

    def use(control):
        tab_to(window, control, lambda: window.press("Tab"))
        window.press("Return")

    for control in ["game.liars_dice", "play", "more"] + ["option.dice.less"] * 4 + ["start"]:
        use(control)
    play_to_the_end(window, use, lambda: window.press("Return"))
    window.press("Escape")
    use("quit")
    window.wait_for_exit()
    assert parlor.json("history")[0]["finished"]


def test_by_gamepad_alone(parlor, open_window, tmp_path):
    gamepad = Gamepad(tmp_path)
    press = gamepad.press
    window = open_window(*SMALL, "--seed", 1, env=gamepad.env)

    def move(button):
        before = window.wait_for(lambda now: now.focus and not now.report["moving"]).focus
        press(button)
        return window.wait_for(lambda now: now.focus != before and not now.report["moving"]).focus

    assert [move("right"), move("left")] == ["host", "play"]
    assert move("down") == "help"
    focus = move("stick down")
    while focus != "game.liars_dice":
        focus = move("right")
    press("A")
    window.wait_for_text("Bid on dice")
    assert [move(button) for button in ("A", "up", "down")] == ["start", "level.2", "start"]
    press("A")
    window.wait_for_text("Pick a booster")
    press("A")
    window.settled("bid")
    press("up", "up", "RB", "RB", "RB", "RB", "RB", "LB")
    window.wait_for_text(" fives")
    press("A")
    window.wait_for_text("Skip")
    press("B")
    window.settled("concede")
    press("down", "down", "A")
    window.settled("confirm")
    press("down", "A")
    window.wait_for_text("You conceded")
    assert len(parlor.json("history")[0]["conceded"]) == 1


def test_the_bar_offers_only_legal_bids(open_window):
    window = open_window("play", "liars_dice", "medium", *QUICK, "--set", "dice=1", "--set",
                         "wild_ones=true", "--seed", 2)
    screen = window.settled("bid")
    assert not screen.offers("face.1") and not screen.offers("count.less")
    window.press("Up", "Up", "Up", "6", "1")
    assert not window.wait_for_text("Bid 2 sixes").offers("count.more")
    window.point_at(screen.controls["face.1"]["rect"])
    window.wait_for_text("Ones are wild, so")


def test_tapping_to_skip_plays_no_move(parlor, open_window):
    window = open_window("play", "liars_dice", "medium", *SMALL, "--seed", 2)
    window.wait_for_text("Everyone throws")
    window.press("--delay", 50, *["space"] * 60)
    assert window.wait_for_text("Pick a booster") and moves(parlor) <= 1


def test_after_the_mouse_enter_first_shows_the_focus(parlor, open_window):
    window = open_window("play", "liars_dice", "medium", *SMALL, "--seed", 2)
    window.wait_for(lambda screen: screen.says("Pick a booster") and moves(parlor) == 1)
    window.press("Return", "Escape")
    window.settled("resume")
    assert moves(parlor) == 1
    window.press("Escape", "Return")
    window.wait_for(lambda screen: moves(parlor) >= 2)


def test_a_face_raises_the_count_only_while_it_must(open_window):
    window = open_window("play", "liars_dice", "medium", *QUICK, "--seed", 2)
    window.settled("bid")
    window.press("3")
    window.click("bid")
    window.wait_for(lambda screen: not screen.offers("bid"))
    lowest = next(text for text in window.settled("bid").texts if re.match(r"Bid \d", text))
    count = int(lowest.split()[1])
    assert not lowest.endswith("ones")
    window.click("face.1")
    window.wait_for_text(f"Bid {count + 1} ones")
    window.click("face.6")
    window.wait_for_text(f"Bid {count} six")


def test_one_who_is_out_cannot_concede_and_is_ranked_by_when(parlor, open_window):
    window = open_window("play", "liars_dice", *["medium"] * 3, *QUICK, "--set", "dice=1",
                         "--seed", 2)
    window.settled("bid")
    window.press("Up", "Up", "Up", "6", "Return")
    window.wait_for(lambda screen: screen.offers("skip_to_end"))
    window.press("Escape")
    assert not window.settled("leave").offers("concede")
    window.press("Escape")
    window.click("skip_to_end")
    rows = {text["text"]: text["rect"][1] for text in window.settled("again").report["texts"]}
    # Bot 2 went out in the first round, before the player's turn.
    order = sorted((text for text in rows if text == "You" or text.endswith("(medium)")),
                   key=rows.get)
    assert order[2:] == ["You", "Bot 2 (medium)"]


def test_the_menu_stops_the_game_and_its_clock(parlor, open_window):
    window = open_window("play", "liars_dice", "medium", *QUICK, "--set", "timer=6", "--seed", 2)
    window.settled("bid")
    window.press("Escape")
    assert window.settled("resume").flaws() == []
    before = moves(parlor)
    time.sleep(7)
    assert moves(parlor) == before
    window.click("resume")
    assert window.settled("bid") and moves(parlor) == before
    window.wait_for_text("Time ran out")
    assert moves(parlor) > before


def test_after_kill_9_continue_shows_the_same_table(open_window):
    window = open_window("play", "liars_dice", "medium", "medium", *QUICK, "--set", "timer=0",
                         "--seed", 2)
    window.click("bid")
    window.wait_for(lambda screen: not screen.offers("bid"))
    before = window.settled("bid").texts
    window.kill()
    window = open_window(*SMALL)
    assert window.settled("resume.0").says("Round 1 · 15 dice left")
    window.click("resume.0")
    window.point_at([320, 2, 0, 0])
    assert window.settled("bid").texts == before


def test_watching_can_skip_to_the_end(parlor, open_window):
    window = open_window("play", "liars_dice", *["easy"] * 5, "--watch", *SMALL)
    screen = window.wait_for(lambda now: now.offers("skip_to_end"))
    window.point_at(screen.controls["skip_to_end"]["rect"], "click", 1)
    assert window.settled("again").flaws() == []
    assert parlor.json("history")[0]["finished"]


def test_it_starts_in_full_screen_and_f11_switches(open_window):
    window = open_window()
    assert window.screen().report["area"] == [0, 0, 1920, 1080]
    window.kill()
    window = open_window("--windowed")
    window.press("F11")
    window.wait_for(lambda screen: screen.report["area"] == [0, 0, 1920, 1080])
    window.click("full_screen")
    window.wait_for(lambda screen: screen.report["area"] == [0, 0, 1280, 720])


def test_a_game_with_no_scene_is_on_the_shelf_and_playable(open_window):
    window = open_window(*SMALL, "--seed", 1,
                         env={"PARLOR_PLUGIN_PATH": str(TEST_PLUGINS / "good")})
    window.click("game.pebbles")
    window.wait_for(lambda screen: screen.texts.count("Pebbles") == 2)
    for control in ("play", "more", "option.color.1"):
        window.click(control)
    window.click("start")
    while True:
        screen = window.wait_for(lambda now: now.offers("action.0") or now.offers("again"))
        if screen.offers("again"):
            break
        # A tooltip, with its arrow, may lie over anything.
        assert screen.says("White") and all("→" in flaw for flaw in screen.flaws())
        window.click("action.0")
        window.wait_for(lambda now: now.texts != screen.texts)
    assert screen.says(" won")


def test_a_program_is_seated_and_its_log_outlasts_the_game(parlor, open_window):
    window = open_window(*SMALL, "--seed", 1)
    for control in ("game.soccar", "play", "more"):
        window.click(control)
    window.settled("option.minutes.more")
    window.click("option.mode.1")
    window.wait_for(lambda screen: "option.minutes.more" not in screen.controls)
    for control in ("cancel", "game.bonsai", "play", "more", "seat.1", "pick_lua", "command"):
        window.click(control)
    assert not window.screen().offers("seat_program")
    window.type("echo out of ideas >&2")
    assert window.settled("seat_program").flaws() == []
    window.press("Return")
    window.click("start")
    window.settled("bot_log")
    window.press("Escape")
    window.click("concede")
    window.click("confirm")
    if not window.settled("again").offers("close_log"):
        window.type("0")
    assert window.settled("close_log").offers("again")
    assert stored(parlor, "parlor.programs") == {"bonsai": "echo out of ideas >&2"}
    assert "exec:echo out of ideas" in str(parlor.json("history")[0]["seats"])

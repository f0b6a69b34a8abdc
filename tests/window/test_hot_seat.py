"""Several people at one screen, and Lua bots in the seats beside them."""

import json

import pytest
from PIL import ImageGrab

from support.bots import write_bot
from support.hands import Hands
from support.programs import SANITIZED
from support.saves import run_sql, stored_actions

SIZE = ("--size", "1280x720")


def stored_start(parlor):
    return json.loads(run_sql(parlor, "SELECT start FROM matches ORDER BY id DESC")[0][0])


def player_called(screen):
    return screen.texts[[text.lower() for text in screen.texts].index("pass the screen to") + 1]


@pytest.mark.parametrize("device", ["gamepad"] if SANITIZED else ["keyboard", "gamepad"])
def test_each_seat_is_chosen_and_the_screen_goes_round(parlor, tmp_path, open_window, device):
    (parlor.home / "bots").mkdir(parents=True)
    write_bot(parlor.home / "bots", "", "eager.lua")
    hands = Hands(device, tmp_path, open_window, *SIZE, "--seed", 1)
    window = hands.window
    for control in ("game.san_juan", "play", "more", "seating.1", "seat.1", "pick_guest",
                    "bots.more", "bots.more", "seat.2", "pick_lua", "lua_bot.0", "seat.3",
                    "pick_level.1", "start"):
        assert window.settled(control).flaws() == []
        hands.use(control)
    cover = window.settled("lift_cover")
    assert cover.flaws() == []
    start = stored_start(parlor)
    assert [seat.get("bot") for seat in start["seats"]][:4] == [None, None, "eager", "medium"]
    assert start["fixed_seating"] and player_called(cover) == start["seats"][0]["name"]

    hands.press("A")
    window.settled("role.trader")
    hands.use("role.trader")
    assert player_called(window.settled("lift_cover")) == "Player 2"
    hands.press("B")
    hands.window.settled("leave")
    assert not window.screen().offers("concede")


def hand(screen):
    return [name for name in screen.controls if name.startswith("hand.")]


def picture(window):
    return ImageGrab.grab(xdisplay=window.env["DISPLAY"]).convert("RGB")


def test_no_frame_between_two_turns_of_san_juan_shows_a_hand(parlor, open_window):
    window = open_window("play", "san_juan", "person", *SIZE, "--seed", 1)
    hands = []
    for role in ("role.prospector", "role.trader"):
        window.click("lift_cover")
        hands.append(hand(window.settled(role)))
        window.click(role)
        window.wait_for(lambda screen: not screen.offers(role))
        window.wait_for(lambda screen: not hand(screen))
        # A frame that showed a hand would end the wait too.
        assert hand(window.wait_for(lambda now: hand(now) or now.offers("lift_cover"))) == []
    assert len(hands[0]) == len(hands[1]) == 4 and hands[0] != hands[1]


@pytest.mark.parametrize("game, first_turn",
                         [("liars_dice", "bid"), ("san_juan", "role.prospector")])
def test_between_turns_two_deals_look_alike(parlor, open_window, game, first_turn):
    """Whatever each holds, the pictures are the same to the pixel."""
    seen = []
    for seed in (1, 2):
        window = open_window("play", game, "person", "--size", "960x640", "--seed", seed,
                             *(["--set", "boosters=false"] if game == "liars_dice" else []))
        if window.wait_for(lambda now: now.says("Skip") or now.offers("lift_cover")).says("Skip"):
            window.point_at([480, 2, 2, 2], "click", 1)
        window.click("lift_cover")
        window.settled(first_turn)
        turn = picture(window)
        window.click(first_turn)
        window.point_at([0, 0, 8, 8])
        window.settled("lift_cover")
        frame = window.screen().report["frame"]
        window.point_at([0, 0, 4, 4])
        window.wait_for(lambda screen: screen.report["frame"] > frame)
        seen.append((turn.tobytes(), picture(window).tobytes()))
        assert stored_actions(parlor, 0) and not stored_actions(parlor, 1)
        window.kill()
    assert seen[0][0] != seen[1][0]
    assert seen[0][1] == seen[1][1]


def test_the_log_opens_for_an_error_and_a_save_brings_the_bot_back(parlor, tmp_path, open_window):
    bot = write_bot(tmp_path, "print('thinking') error('oops')")
    window = open_window("play", "bonsai", bot, "easy", "--watch", *SIZE, "--seed", 1)
    screen = window.wait_for_text("parlor decide")
    assert screen.says("thinking") and screen.says("bot.lua:2: oops")
    write_bot(tmp_path, "print('mended')")
    window.wait_for_text("Reloaded")
    window.wait_for_text("mended")
    window.press("0")
    window.wait_for(lambda now: not now.says("mended"))


def test_a_soccar_bot_draws_while_the_log_is_open(parlor, tmp_path, open_window):
    bot = tmp_path / "bot.lua"
    bot.write_text("""return { tick = function(frame)
        frame.draw.line({ 0, 0, 0 }, { 0, 0, 400 })
        frame.draw.text({ 0, 0, 300 }, "the middle")
        return {} end }""")
    window = open_window("play", "soccar", bot, bot, "--watch", "--size", "960x640")
    window.wait_for_text("Bot log")
    window.press("0")
    window.wait_for_text("the middle")
    window.press("0")
    window.wait_for(lambda now: not now.says("the middle"))

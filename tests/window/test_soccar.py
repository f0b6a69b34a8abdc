"""Soccar in the real window, and in pictures and sound files."""

import array
import time
import wave

import pytest
from PIL import ImageChops, ImageStat

from support.programs import SANITIZED, TEST_PLUGINS
from support.window import SIZES, Gamepad

SMALL = ("--size", "480x360")
# With this seed the player starts straight behind the ball, and the bot drives out of the way.
STRAIGHT = ("play", "soccar", "random", "--seed", 2, *SMALL)


@pytest.fixture
def holding(open_window):
    """Keys are let go even after a failure, as the display outlives the test."""
    held = []

    def hold(window, *keys):
        held.append((window, keys))
        window.xdotool("keydown", *keys)

    yield hold
    for window, keys in held:
        window.xdotool("keyup", *keys)


def numbers(screen):
    return [int(text) for text in screen.texts if text.isdigit()]


def prompt(window, name):
    return window.wait_for(lambda screen: (screen.prompt or {}).get("id") == name).prompt["text"]


def test_kick_off_hit_the_ball_score_and_skip_the_replay(parlor, open_window, holding):
    window = open_window(*STRAIGHT, env={"PARLOR_PROMPTS": "on"})
    card = window.settled("go")
    assert card.says("You play for") and card.flaws() == []
    assert card.texts[card.texts.index("Right click") + 1] == "L"
    window.press("Return")
    assert prompt(window, "drive") == "Drive with W and brake with S. Steer with A and D."
    holding(window, "w")
    assert window.wait_for_text("Goal!").says("You")
    window.xdotool("keyup", "w")
    window.wait_for_text("Skip the replay")
    before = parlor.json("history")[0]["moves"]
    window.press("space")
    window.wait_for(lambda screen: "3" in screen.texts and not screen.says("Skip"))
    holding(window, "Tab")
    board = window.wait_for_text("Assists")
    you = board.texts.index("You")
    assert board.texts[you - 5:you] == ["1", "0", "0", "1", "0"]

    window.press("Escape")
    window.click("leave")
    assert window.wait_for_text("Continue").says(" left")
    assert parlor.json("history")[0]["moves"] > before + 500
    window.click("resume.0")
    window.click("go")
    window.wait_for(lambda screen: screen.says("Menu") and 1 in numbers(screen))
    window.press("Escape")
    window.click("concede")
    window.click("confirm")
    result = window.settled("again")
    assert result.says("You conceded") and result.flaws() == []
    # The only one who scored is on the losing side.
    assert not result.says("Player of the match")
    (match,) = parlor.json("history")
    assert match["finished"] and sorted(match["scores"]) == [0, 1]


def test_a_gamepad_drives_and_unplugging_it_pauses(parlor, open_window, tmp_path):
    gamepad = Gamepad(tmp_path)
    window = open_window(*STRAIGHT, env=gamepad.env)
    window.settled("go")
    gamepad.press("A")
    window.wait_for_text("Ball camera: off")
    gamepad.press("Y", "B")
    assert "Y" in window.wait_for_text("Ball camera: on").texts
    gamepad.press("Start")
    window.settled("resume")
    gamepad.press("B")
    window.wait_for_text("Ball camera: on")
    gamepad.press("hold RT")
    # Only a car that drives reaches the pad ahead of it.
    window.wait_for(lambda screen: 45 in numbers(screen))
    gamepad.press("unplug")
    window.wait_for_text("gamepad was unplugged")
    time.sleep(0.5)
    paused_at = parlor.json("history")[0]["moves"]
    time.sleep(2.2)
    assert parlor.json("history")[0]["moves"] == paused_at > 360


def test_keys_camera_and_car_are_kept(parlor, open_window, holding):
    window = open_window(*SMALL)
    window.click("game.soccar")
    window.click("garage")
    window.click("topper.1")
    assert window.wait_for_text("Top hat").flaws() == []
    window.click("player.1")
    window.wait_for(lambda screen: not screen.says("Top hat"))
    window.click("paint.1")
    window.wait_for_text("Deep")
    window.click("back")
    window.click("play")
    window.click("people.1")
    assert window.settled("start").flaws() == []
    window.click("start")
    window.click("controls")
    window.click("bind.boost.0")
    window.wait_for_text("Press a key")
    window.press("b")
    assert window.settled("done").flaws() == []
    window.click("done")
    window.click("go")
    window.wait_for_text("Menu")
    window.press("Escape")
    window.click("camera")
    window.click("field_of_view")
    window.wait_for_text("90°")
    window.click("done")
    window.click("leave")
    window.click("quit")
    window.wait_for_exit()
    (match,) = parlor.json("history")
    first, second = (seat["look"] for seat in match["seats"] if seat.get("look"))
    assert "topper=top_hat" in first and "paint=classic" in first
    assert "topper=none" in second and "paint=deep" in second

    window = open_window("play", "soccar", "--set", "mode=freeplay", *SMALL,
                         env={"PARLOR_PROMPTS": "on"})
    assert not window.settled("go").says("Left click")
    window.click("go")
    prompt(window, "drive")
    window.press("F1")
    assert prompt(window, "boost") == "Hold B to boost."
    holding(window, "b")
    window.wait_for(lambda screen: screen.says("Free play") and numbers(screen)[0] < 20)
    window.press("Escape")
    window.click("camera")
    window.wait_for_text("90°")
    assert len(parlor.json("history")) == 1


def test_two_people_share_the_screen(open_window, holding):
    window = open_window(*SMALL)
    for control in ("game.soccar", "play", "option.mode.1", "people.1", "start"):
        window.click(control)
    assert window.settled("go").says("Player 2")
    window.click("go")
    window.wait_for(lambda screen: numbers(screen)[:2] == [33, 33])
    holding(window, "k")
    window.press("o")
    screen = window.wait_for(lambda screen: numbers(screen)[1] < 20)
    assert numbers(screen)[0] == 33
    assert [text for text in screen.texts if "Ball camera" in text] == [
        "Ball camera: off", "Ball camera: on"]


def test_a_real_time_game_with_no_scene_shows_its_fields(open_window):
    window = open_window("play", "tug", "--watch", "wild", "random", *SMALL, "--plugin",
                         TEST_PLUGINS / "realtime" / "tug.so")
    window.wait_for_text("Rope")
    assert window.settled("again").says("(wild) won")


@pytest.mark.parametrize("size", SIZES)
def test_the_display_fits_every_size(shoot, size):
    screen, _ = shoot("soccar", "--seats", 8, "--size", size, "--moves", 300)
    assert screen.says("Boost") and screen.flaws() == []


@pytest.mark.parametrize("size", SIZES[-2:])
def test_the_winners_stand_beside_the_scoreboard(shoot, size):
    screen, _ = shoot("soccar", "--seats", 8, "--size", size, "--set", "minutes=1",
                      "--moves", 100000)
    assert screen.says("Player of the match") and screen.says("Assists") and screen.flaws() == []


def test_the_countdown_is_still_and_both_qualities_agree(shoot):
    first, later = (shoot("soccar", *SMALL, "--moves", moves)[1] for moves in (5, 100))
    assert ImageChops.difference(first, later).getbbox() is None
    high = shoot("soccar", *SMALL, "--moves", 5, env={"PARLOR_QUALITY": "high"})[1]
    assert 0 < max(ImageStat.Stat(ImageChops.difference(first, high)).mean) < 6
    # The stands are unlit, so only the floodlights' glow can brighten them.
    plain, glowing = (ImageStat.Stat(picture.convert("L").crop((0, 60, 480, 100))).mean[0]
                      for picture in (first, high))
    assert glowing > plain + 0.3


def test_a_matchs_sound_is_written_to_a_file(shoot, tmp_path):
    seconds = 5 if SANITIZED else 40
    shoot("soccar", "--seats", 6, *SMALL, "--moves", 120 * seconds, "--sound", tmp_path / "a.wav")
    with wave.open(str(tmp_path / "a.wav")) as track:
        assert (track.getnchannels(), track.getnframes()) == (2, seconds * track.getframerate())
        samples = array.array("h", track.readframes(track.getnframes()))
    assert 3000 < max(map(abs, samples)) < 32000

"""When something is missing or broken, one message says so and the rest works."""

import array
import os
import pty

from support.programs import TEST_PLUGINS


def test_a_damaged_database_and_a_broken_plugin_are_shown(parlor, open_window):
    parlor.home.mkdir()
    parlor.database.write_bytes(b"rubbish " * 1000)
    window = open_window("--windowed", "--plugin", TEST_PLUGINS / "broken" / "newer.so")
    screen = window.wait_for_text(f"{parlor.database} is damaged")
    assert screen.says("newer.so: it needs a newer Parlor") and screen.flaws() == []
    window.click("game.liars_dice")
    window.click("play")
    window.click("start")
    assert window.wait_for_text("Pick a booster").says("Not saved")
    assert parlor.database.read_bytes() == b"rubbish " * 1000


def test_with_no_sound_device_it_is_silent_and_says_so(open_window, tmp_path):
    (tmp_path / "alsa.conf").touch()
    window = open_window("--windowed", env={"ALSOFT_DRIVERS": "alsa",
                                            "ALSA_CONFIG_PATH": str(tmp_path / "alsa.conf")})
    window.settled("no_sound")
    window.click("game.liars_dice")
    window.click("play")
    window.click("start")
    window.wait_for_text("Pick a booster")
    assert window.errors() == "parlor: No sound device was found, so Parlor is silent.\n"


def test_the_dice_are_heard(open_window, tmp_path):
    recording, settings = tmp_path / "sound.wav", tmp_path / "alsoft.conf"
    settings.write_text(f"sample-type = int16\nchannels = stereo\n[wave]\nfile = {recording}\n")
    window = open_window("play", "liars_dice", "easy", "--windowed",
                         env={"ALSOFT_DRIVERS": "wave", "ALSOFT_CONF": str(settings)})
    window.wait_for_text("Pick a booster")
    window.kill()
    data = recording.read_bytes()[68:]
    loudness = [abs(sample) for sample in array.array("h", data[:len(data) // 2 * 2])]
    assert 3000 < max(loudness) < 32000


def test_with_no_opengl_3_3_the_terminal_takes_over(parlor, display):
    old = {"DISPLAY": display, "MESA_GL_VERSION_OVERRIDE": "2.1"}
    errors = parlor.run("--windowed", env=old, status=1).stderr
    assert "OpenGL 3.3" in errors and errors.count("\n") == 1
    keyboard, terminal = pty.openpty()
    os.write(keyboard, b"concede\n")
    assert parlor.start("play", "liars_dice", "easy", env=old, stdin=terminal).wait(60) == 0
    assert parlor.json("history")[0]["conceded"]


def test_a_picture_that_cannot_be_written_is_named(parlor, tmp_path):
    path = tmp_path / "missing" / "table.png"
    assert str(path) in parlor.run("screenshot", "launcher", "--out", path, status=1).stderr

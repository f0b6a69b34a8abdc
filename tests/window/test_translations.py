"""The window in the other languages."""

from support.preferences import wait_until_stored
from support.programs import SANITIZED

LARGEST = {"PARLOR_INTERFACE_SIZE": "200"}


def test_a_language_applies_at_once_and_is_kept(parlor, open_window):
    parlor.run("play", "liars_dice", "--text")
    window = open_window("--size", "1280x800", env={"LANG": "da_DK.UTF-8"})
    window.wait_for_text("terninger tilbage")
    window.click("tab_settings")
    window.click("language.2")
    assert window.wait_for_text("Sprachmodell").flaws() == []
    window.click("language.4")
    assert window.wait_for_text("語言模型").flaws() == []
    window.click("tab_games")
    assert window.wait_for_text("顆骰子").says("吹牛骰")
    wait_until_stored(parlor, language="zh_TW")
    window.kill()
    assert open_window("--size", "1280x800").wait_for_text("顆骰子").flaws() == []


def test_german_fits_at_the_largest_size(lay_out):
    games = [] if SANITIZED else ["bonsai", "liars_dice", "san_juan"]
    for subject in (["launcher"], *([game, "--moves", 40] for game in games)):
        screen = lay_out(*subject, "--size", "1920x1080", env={"LANGUAGE": "de", **LARGEST})
        assert len(screen.texts) > 5 and screen.flaws() == [], subject

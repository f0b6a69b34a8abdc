"""`parlor screenshot`: layout at every size, contrast, both qualities and translation."""

import itertools
import re
import shutil
import subprocess

import pytest
from PIL import ImageChops, ImageStat

from support.programs import BUILD, ROOT, TEST_PLUGINS, Engine
from support.window import SIZES


def moments(parlor, seats):
    """After how many of medium's moves seat 0 first faces a bid, and the first challenge comes."""
    found = {}
    with Engine(parlor, "liars_dice") as engine:
        reply = engine("new", seats=seats, seed=1)
        for move in range(1, 500):
            seat = next(seat for seat, legal in enumerate(reply["legal"]) if legal)
            action = engine("suggest", seat=seat, bot="medium")["action"]
            reply = engine.act(seat, action)
            if action == "challenge":
                found.setdefault("reveal", move)
            if "challenge" in reply["legal"][0]:
                found.setdefault("bid", move)
            if len(found) == 2:
                return found["bid"], found["reveal"]


# The smallest layouts get only the fullest table.
@pytest.mark.parametrize("seats, sizes", [(2, SIZES[:4]), (5, SIZES[:4]), (8, SIZES)])
def test_nothing_on_the_table_is_clipped_or_overlaps(parlor, lay_out, seats, sizes):
    bid, reveal = moments(parlor, seats)
    for size, (words, *when) in itertools.product(sizes, (
            ("Pick a booster", 0), ("Call liar!", bid), ("lost a die", reveal, "--at", 4000))):
        screen = lay_out("liars_dice", "--seats", seats, "--size", size, "--moves", *when)
        assert "%dx%d" % tuple(screen.report["area"][2:]) == size
        assert screen.says(words) and screen.flaws() == [], size


@pytest.mark.parametrize("size", SIZES)
def test_nothing_on_the_shelf_is_clipped_or_overlaps(parlor, lay_out, size):
    for _ in range(4):
        parlor.run("play", "liars_dice", "--text")
    screen = lay_out("launcher", "--size", size, "--plugin", TEST_PLUGINS / "good" / "pebbles.so")
    assert screen.offers("resume.3") and screen.says("Pebbles") and screen.flaws() == []


def luminance(pixel):
    red, green, blue = (value / 3294.6 if value <= 10 else ((value / 255 + 0.055) / 1.055) ** 2.4
                        for value in pixel)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


@pytest.mark.parametrize("quality", ["low", "high"])
@pytest.mark.parametrize("seats", [2, 8])
def test_pips_have_a_contrast_of_eleven_to_one(shoot, seats, quality):
    _, image = shoot("liars_dice", "--seats", seats, "--set", "boosters=false",
                     env={"PARLOR_QUALITY": quality})
    zone = image.crop((590, 470, 690, 575))
    ivory = sorted(luminance(pixel) for pixel in zone.getdata() if min(pixel) > 170)
    # Pips are the only things there that are dark and not green.
    pips = sorted(luminance(pixel) for pixel in zone.getdata()
                  if max(pixel) < 70 and pixel[0] >= pixel[1])
    assert len(ivory) > 600 and len(pips) > 40
    contrast = (ivory[len(ivory) // 2] + 0.05) / (pips[len(pips) // 2] + 0.05)
    print(f"pip contrast {contrast:.1f}")
    assert contrast >= 11


def test_both_qualities_draw_the_same_table(shoot):
    low, high = (shoot("liars_dice", "--seats", 5, "--moves", 7, env={"PARLOR_QUALITY": quality})[1]
                 for quality in ("low", "high"))
    assert low.size == high.size == (1280, 720)
    assert 0.2 < max(ImageStat.Stat(ImageChops.difference(low, high)).mean) < 6


def test_bench_draws_the_reveal_in_a_window(parlor, display):
    figures = parlor.json("bench", "liars_dice", "--frames", "--count", 5,
                          env={"DISPLAY": display})["liars_dice"]
    assert (figures["seats"], figures["surface"]) == (8, "window") and figures["fps"] > 0


def test_all_that_is_read_goes_through_gettext(parlor, lay_out, tmp_path):
    """A made-up language puts every message in brackets."""
    for folder in ("bin", "lib", "share"):
        shutil.copytree(BUILD / folder, tmp_path / folder)
    parlor.program = tmp_path / "bin" / "parlor"
    subprocess.run([ROOT / "scripts" / "messages", tmp_path], check=True)
    games = [game["id"] for game in parlor.json("games")]
    for domain in ["parlor", *games]:
        assets = "share/parlor" if domain == "parlor" else f"lib/parlor/plugins/{domain}"
        folder = tmp_path / assets / "locale" / "de" / "LC_MESSAGES"
        folder.mkdir(parents=True, exist_ok=True)
        subprocess.run(f"msginit --no-translator -l en.UTF-8 -i {domain}.pot -o - "
                       "| msgfilter --keep-header sed '1s/^/[/; $s/$/]/' "
                       f"| msgfmt -o '{folder}/{domain}.mo' -",
                       shell=True, check=True, cwd=tmp_path)
    german = {"LANG": "de_DE.UTF-8"}
    parlor.run("play", "liars_dice", "--text")
    bid, reveal = moments(parlor, 5)
    table = ("liars_dice", "--seats", 5, "--moves")
    for arguments in (["launcher"], [*table, 0], [*table, bid], [*table, reveal, "--at", 4000],
                      *([game, "--moves", 40] for game in games)):
        texts = lay_out(*arguments, env=german).texts
        assert len(texts) > 5
        # A name that is shortened to fit loses its closing bracket.
        bare = {text for text in texts if re.search("[a-zA-Z]", re.sub(r"\[.*\]|\[.*", "", text))}
        assert bare <= {"Parlor", "H", "U"}  # the name, and two keys


def test_bench_times_the_real_launcher(parlor, display):
    figures = parlor.json("bench", "launcher", env={"DISPLAY": display})["launcher"]
    assert set(figures) == {"start_ms", "shelf_cpu_percent", "table_cpu_percent"}
    assert figures["start_ms"] > 0 and not parlor.home.exists()
    assert "display" in parlor.run("bench", "launcher", status=1).stderr


def test_bench_opens_the_history_of_a_store_of_its_own(parlor):
    figures = parlor.json("bench", "history", "--count", 60, "--size", "640x360")["history"]
    assert figures["matches"] == 60 and figures["profiles_cpu_ms"] > 0 and not parlor.home.exists()
    assert "--count from 8" in parlor.run("bench", "history", "--count", 7, status=2).stderr

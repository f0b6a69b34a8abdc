"""Fixtures for the tests that run the built programs. PARLOR_BUILD names the build folder."""

import json
import os
import subprocess

import pytest
from PIL import Image

from support.programs import Engine, Parlor
from support.window import Screen, Window

# Mesa and fontconfig never free their caches.
DRAWING = {"ASAN_OPTIONS": "detect_leaks=0:verify_asan_link_order=0"}


@pytest.fixture
def parlor(tmp_path):
    return Parlor(tmp_path / "hôme folder #1?")


@pytest.fixture
def engine(parlor):
    with Engine(parlor, "liars_dice") as running:
        yield running


def run_x_server():
    """One of the tests' own, with no window manager."""
    reader, writer = os.pipe()
    server = subprocess.Popen(
        ["Xvfb", "-displayfd", str(writer), "-screen", "0", "1920x1080x24", "-noreset",
         "-nolisten", "tcp"],
        pass_fds=[writer], stderr=subprocess.DEVNULL)
    os.close(writer)
    with os.fdopen(reader) as pipe:
        number = pipe.readline().strip()
    assert number, "Xvfb did not start"
    yield ":" + number
    server.terminate()
    server.wait()


@pytest.fixture(scope="session")
def display():
    yield from run_x_server()


@pytest.fixture(scope="session")
def second_display():
    yield from run_x_server()


@pytest.fixture
def open_window(parlor, display, tmp_path):
    windows = []

    def start(*arguments, parlor=parlor, display=display, **options):
        windows.append(Window(parlor, display, tmp_path / f"window{len(windows)}", arguments,
                              **options))
        return windows[-1]

    yield start
    for window in windows:
        window.kill()


@pytest.fixture
def shoot(parlor, tmp_path):
    def take(*arguments, env=None):
        picture, report = tmp_path / "picture.png", tmp_path / "report.json"
        result = parlor.run("screenshot", *arguments, "--seed", 1, "--out", picture,
                            env={"PARLOR_UI_REPORT": str(report), **DRAWING, **(env or {})})
        assert result.stderr == ""
        with Image.open(picture) as image:
            return Screen(json.loads(report.read_text())), image.convert("RGB")

    return take


@pytest.fixture
def lay_out(parlor, tmp_path):
    """As `shoot`, with no picture and at a fraction of the cost."""
    def take(*arguments, env=None):
        report = tmp_path / "report.json"
        result = parlor.run("screenshot", *arguments, "--seed", 1,
                            env={"PARLOR_UI_REPORT": str(report), **DRAWING, **(env or {})})
        assert result.stderr == ""
        return Screen(json.loads(report.read_text()))

    return take

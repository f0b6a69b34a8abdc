"""The form of the figures of `bench --server`, and that it leaves nothing. Never their size."""

import os
import pty
import resource
import signal
import subprocess
from contextlib import suppress
from pathlib import Path

import pytest

from support.programs import TEST_PLUGINS
from support.waiting import eventually


def test_a_turn_based_game_of_any_plugin(parlor):
    result = parlor.json("bench", "--server", "pebbles", "--count", 5,
                         "--plugin", TEST_PLUGINS / "good" / "pebbles.so")
    figures = result.pop("pebbles")
    assert not result and (figures.pop("rooms"), figures.pop("players")) == (5, 10)
    assert set(figures) == {
        "moves_a_match", "finished_room_kb", "moves_per_s", "p50_ms", "p99_ms", "cpu_percent",
        "room_kb", "moves_into_match", "p99_ms_with_bots", "cpu_percent_with_bots",
        "idle_cpu_percent"}
    assert figures["moves_a_match"] > 0 and figures["moves_per_s"] > 0
    assert 0 < figures["p50_ms"] <= figures["p99_ms"] and figures["p99_ms_with_bots"] > 0
    assert not list(parlor.home.iterdir())


def test_a_real_time_game(parlor):
    figures = parlor.json("bench", "--server", "soccar", "--count", 2)["soccar"]
    assert (figures.pop("rooms"), figures.pop("players")) == (2, 12)
    assert set(figures) == {"ticks_per_s", "ticks_on_time_percent", "cpu_percent",
                            "client_bytes_per_s"}
    assert figures["ticks_per_s"] > 0 and figures["client_bytes_per_s"] > 0
    assert 0 <= figures["ticks_on_time_percent"] <= 100


@pytest.mark.parametrize("line, words", [
    ("--count 0", "1 to 10000 rooms"), ("--frames", "does not go with"),
    ("--only moves_per_s", "does not go with")])
def test_what_does_not_go_with_it(parlor, line, words):
    assert words in parlor.run("bench", "--server", "liars_dice", *line.split(), status=2).stderr


def test_too_few_descriptors(parlor):
    result = parlor.run("bench", "--server", "liars_dice", status=1,
                        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_NOFILE, (512, 512)))
    assert "hard limit is 512" in result.stderr and "ulimit -n 4200" in result.stderr


def child_of(parent):
    for status in Path("/proc").glob("[0-9]*/status"):
        with suppress(OSError):
            if f"\nPPid:\t{parent}\n".encode() in status.read_bytes():
                return int(status.parent.name)
    raise AssertionError("it has no child")


@pytest.fixture
def running(parlor):
    """A bench that has said on its terminal that its rooms are playing, and its server's id."""
    screen, terminal = pty.openpty()
    with parlor.start("bench", "--server", "liars_dice", "--count", 20, stderr=terminal,
                      stdout=subprocess.DEVNULL, start_new_session=True,
                      preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)) as bench:
        os.close(terminal)
        shown = b""
        while b"a move in each room" not in shown:
            shown += os.read(screen, 4096)
        yield bench, child_of(bench.pid), screen
        bench.kill()
    os.close(screen)


@pytest.mark.parametrize("send, number", [(os.killpg, signal.SIGINT), (os.kill, signal.SIGTERM)])
def test_a_signal_leaves_no_child_and_no_file(parlor, running, send, number):
    bench, server, _ = running
    assert list(parlor.home.glob("bench-*/server.db"))
    send(bench.pid, number)
    assert bench.wait(60) == -number
    eventually(lambda: not Path(f"/proc/{server}").exists())
    assert not list(parlor.home.iterdir())


def test_a_server_that_dies_gives_no_figures(parlor, running):
    bench, server, screen = running
    os.kill(server, signal.SIGKILL)
    assert bench.wait(60) == 1
    assert b"parlor: liars_dice: " in os.read(screen, 4096)
    assert not list(parlor.home.iterdir())

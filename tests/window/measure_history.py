"""Times the History tab from outside, for docs/figures.md. It needs a display:

    cd tests && PARLOR_BUILD=../build xvfb-run -s "-screen 0 1280x720x24" \\
        python3 -m window.measure_history 100000
"""

import os
import statistics
import sys
import tempfile
import time
from pathlib import Path

from support.programs import Parlor
from support.saves import record_replays, repeat_match
from support.window import Window

RUNS = 7


def cpu_seconds(window):
    threads = Path(f"/proc/{window.process.pid}/task").glob("*/schedstat")
    return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e9


def milliseconds(window, key, words):
    """Passed and of CPU, from before xdotool starts until a frame with those words has shown."""
    cpu, start = cpu_seconds(window), time.monotonic()
    window.press(key)
    window.wait_for_text(words)
    return (time.monotonic() - start) * 1000, (cpu_seconds(window) - cpu) * 1000


def measure(folder, count):
    parlor = Parlor(folder / "home")
    parlor.run("history", "import", *record_replays(parlor, folder / "replays", 1))
    repeat_match(parlor, 1, count - 1)
    print(f"{count} matches, {parlor.database.stat().st_size / 1e6:.0f} MB")
    times = {"open": [], "oldest": []}
    for run in range(RUNS):
        window = Window(parlor, os.environ["DISPLAY"], folder / str(run), ["--size", "1280x720"])
        try:
            window.settled("play")
            time.sleep(1)
            times["open"].append(milliseconds(window, "Page_Down", f"of {count} matches"))
            time.sleep(4)
            oldest = time.localtime(time.time() - (count - 1) * 60)
            times["oldest"].append(milliseconds(window, "End", time.strftime("%-d %b", oldest)))
        finally:
            window.kill()
    for name, runs in times.items():
        passed, cpu = zip(*runs)
        print(f"{name}: median {statistics.median(passed):.0f} ms ({min(passed):.0f} to "
              f"{max(passed):.0f}), with {statistics.median(cpu):.0f} ms of CPU")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        measure(Path(scratch), int(sys.argv[1]))

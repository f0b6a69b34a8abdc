"""Drives the real window with real clicks and keys. It finds things through PARLOR_UI_REPORT."""

import functools
import itertools
import json
import subprocess
import time

from support.programs import SANITIZED, TEST_PLUGINS

PATIENCE = 60
# The last two are the smallest layouts; smaller windows scale them down.
ALL_SIZES = ["1280x720", "1920x1080", "1024x768", "800x1000", "960x640", "760x900"]
SIZES = ["800x1000"] if SANITIZED else ALL_SIZES


class Gamepad:
    """Start the window with its `env`."""

    BUTTONS = {"A": 0, "B": 1, "X": 2, "Y": 3, "LB": 4, "RB": 5, "Back": 6, "Start": 7, "R3": 10,
               "up": 11, "right": 12, "down": 13, "left": 14, "stick down": ord("v"),
               "hold RT": ord("T"), "unplug": ord("U")}

    def __init__(self, folder):
        self.script = folder / "gamepad"
        self.script.touch()
        self.env = {"FAKE_GAMEPAD": str(self.script),
                    "LD_PRELOAD": str(TEST_PLUGINS / "fake_gamepad.so")}

    def press(self, *buttons):
        with self.script.open("ab") as pad:
            pad.write(bytes(self.BUTTONS[button] for button in buttons))


class Screen:
    """One frame's report."""

    def __init__(self, report):
        self.report = report
        self.focus = report["focus"]
        self.prompt = report["prompt"]
        self.controls = {control["id"]: control for control in report["controls"]}
        self.texts = [text["text"] for text in report["texts"]]

    def says(self, words):
        return any(words in text for text in self.texts)

    def offers(self, control):
        return self.controls.get(control, {}).get("enabled", False)

    def flaws(self):
        """What is cut short, off screen, or on top of something of its own kind."""
        found = [f"cut: {text['text']}" for text in self.report["texts"] if text["cut"]]
        for kind in ("texts", "controls", "panels"):
            shown = []
            for item in self.report[kind]:
                name = item.get("text") or item.get("id") or f"panel at {item['rect']}"
                visible = common(item["rect"], item["clip"])
                scrolls = item["clip"] != self.report["area"]
                if visible != item["rect"] and not scrolls:
                    found.append(f"off screen: {name}")
                shown.append((name, visible))
            for (name, rect), (other, other_rect) in itertools.combinations(shown, 2):
                if min(common(rect, other_rect)[2:]) > 1:
                    found.append(f"overlap: {name} and {other}")
        for text, panel in itertools.product(self.report["texts"], self.report["panels"]):
            visible = common(text["rect"], text["clip"])
            inside = common(visible, common(panel["rect"], panel["clip"]))
            if min(inside[2:]) > 0 and inside != visible:
                found.append(f"across the edge of a panel: {text['text']}")
        return found


@functools.lru_cache(maxsize=2)
def read_screen(report):
    """Most polls find the frame that the last one found."""
    return Screen(json.loads(report))


def common(a, b):
    x, y = max(a[0], b[0]), max(a[1], b[1])
    return [x, y, max(0, min(a[0] + a[2], b[0] + b[2]) - x),
            max(0, min(a[1] + a[3], b[1] + b[3]) - y)]


class Window:
    def __init__(self, parlor, display, folder, arguments, env=None, **options):
        folder.mkdir()
        self.env = {**parlor.env, "DISPLAY": display}
        self.report_path = folder / "report.json"
        self.errors_path = folder / "errors.txt"
        self.xdotool("mousemove", 640, 4)
        with self.errors_path.open("wb") as errors:
            self.process = parlor.start(
                *arguments, stdin=subprocess.DEVNULL, stderr=errors,
                env={"DISPLAY": display, "PARLOR_UI_REPORT": str(self.report_path),
                     "PARLOR_PROMPTS": "off", "PARLOR_FRAME_RATE": "15", **(env or {})},
                **options)
        self.wait_for(lambda screen: True)
        self.id = self.xdotool("search", "--onlyvisible", "--name", "^Parlor$").split()[-1]

    def xdotool(self, *arguments):
        return subprocess.run(["xdotool", *map(str, arguments)], env=self.env, check=True,
                              capture_output=True, text=True, timeout=PATIENCE).stdout

    def errors(self):
        return self.errors_path.read_text()

    def screen(self):
        assert self.process.poll() is None, self.errors()
        if not self.report_path.exists():
            return None
        return read_screen(self.report_path.read_bytes())

    def wait_for(self, condition):
        deadline = time.monotonic() + PATIENCE
        while True:
            screen = self.screen()
            if screen and condition(screen):
                return screen
            assert time.monotonic() < deadline, f"gave up on {screen and screen.texts}"
            time.sleep(0.02)

    def settled(self, control):
        return self.wait_for(lambda screen: screen.offers(control) and not screen.report["moving"])

    def wait_for_text(self, words):
        return self.wait_for(lambda screen: screen.says(words))

    def point_at(self, rect, *then):
        x, y, width, height = rect
        self.xdotool("mousemove", "--window", self.id, x + width // 2, y + height // 2, *then)

    def click(self, control):
        self.point_at(self.settled(control).controls[control]["rect"], "click", 1)

    def press(self, *keys):
        self.xdotool("key", *keys)

    def type(self, text):
        self.xdotool("type", "--", text)

    def read_prompts(self):
        """Dismisses all that the screen has to teach, and returns their ids."""
        ids = []
        while prompt := self.screen().prompt:
            assert 0 in common(prompt["rect"], prompt["about"])[2:], prompt
            ids.append(prompt["id"])
            self.press("F1")
            self.wait_for(lambda now: (now.prompt or {}).get("id") != ids[-1])
        return ids

    def wait_for_exit(self):
        assert self.process.wait(PATIENCE) == 0, self.errors()

    def kill(self):
        self.process.kill()
        self.process.wait()

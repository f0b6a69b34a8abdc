"""A player with only a keyboard, or only a gamepad."""

from support.window import Gamepad

KEYS = {"up": "Up", "down": "Down", "left": "Left", "right": "Right", "A": "Return", "B": "Escape",
        "LB": "Prior", "RB": "Next", "X": "BackSpace"}
# These keep Left and Right for themselves.
SIDEWAYS = ("volume", "dead_zone", "rating_plot", "name", "server")


def distance(start, end, way):
    """As the toolkit measures it; None if `end` does not lie that way."""
    if way in ("up", "down"):
        start, end = ([y, x, height, width] for x, y, width, height in (start, end))
    gap = end[0] - start[0] - start[2] if way in ("down", "right") else start[0] - end[0] - end[2]
    aside = max(0, end[1] - start[1] - start[3], start[1] - end[1] - end[3])
    off = abs(end[1] + end[3] / 2 - start[1] - start[3] / 2)
    return gap + 3 * aside + 0.05 * off if gap >= -min(start[2], end[2]) / 2 else None


def first_step(screen, goal):
    """Of the shortest way to the control."""
    ways = {screen.focus: []}
    waiting = [screen.focus]
    for here in waiting:
        for way in ("up", "down") if here.endswith(SIDEWAYS) else ("up", "down", "left", "right"):
            near = {name: distance(screen.controls[here]["rect"], control["rect"], way)
                    for name, control in screen.controls.items() if name != here}
            there = min((name for name in near if near[name] is not None), key=near.get,
                        default=here)
            if there not in ways:
                ways[there] = ways[here] + [way]
                waiting.append(there)
    assert goal in ways, f"the arrows do not lead to {goal}"
    return ways[goal][0]


class Hands:
    """`device` is "keyboard" or "gamepad". Buttons have a gamepad's names."""

    def __init__(self, device, folder, open_window, *arguments, env=None):
        self.gamepad = Gamepad(folder) if device == "gamepad" else None
        self.window = open_window(
            *arguments, env={**(self.gamepad.env if self.gamepad else {}), **(env or {})})

    def press(self, *buttons):
        if self.gamepad:
            self.gamepad.press(*buttons)
        else:
            self.window.press(*(KEYS[button] for button in buttons))

    def step(self, way):
        before = self.window.screen().focus
        self.press(way)
        self.window.wait_for(lambda screen: screen.focus != before)

    def open_tab(self, tab, control):
        """From the shelf, going backwards."""
        tabs = [name for name in self.window.settled("play").controls if name.startswith("tab_")]
        self.press(*["LB"] * (len(tabs) - tabs.index(tab)))
        return self.window.settled(control)

    def go_to(self, control):
        for _ in range(40):
            screen = self.window.wait_for(lambda now: control in now.controls)
            if screen.focus == control:
                return
            self.step(first_step(screen, control) if screen.focus in screen.controls else "down")
        raise AssertionError(f"the focus never came to {control}")

    def use(self, control):
        self.go_to(control)
        self.press("A")

    def write(self, field, text):
        """Adds to the field, and presses Enter."""
        self.go_to(field)
        if not self.gamepad:
            self.window.type(text)
            self.press("A")
            return
        self.press("A")
        for letter in text:
            screen = self.window.settled("key.enter")
            if letter not in screen.texts:
                self.press("LB")
                screen = self.window.wait_for(lambda now: letter in now.texts)
            # The last such text, as the field's own may be the same letter.
            x, y, _, _ = [each for each in screen.report["texts"]
                          if each["text"] == letter][-1]["rect"]
            self.use(next(name for name, key in screen.controls.items()
                          if 0 <= x - key["rect"][0] < key["rect"][2]
                          and 0 <= y - key["rect"][1] < key["rect"][3]))
            self.window.wait_for(lambda now: now.texts[0] != screen.texts[0])
        self.use("key.enter")
        self.window.wait_for(lambda screen: "key.enter" not in screen.controls)

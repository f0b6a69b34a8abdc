"""Bonsai's table: in the real window, and as screenshots at every size."""

import time

import pytest
from PIL import Image, ImageGrab, ImageStat

from support.programs import Engine
from support.saves import save_position, stored_actions
from support.window import SIZES, Gamepad, common

KINDS = ["wood", "leaf", "flower", "fruit"]
NOWHERE = [380, 4, 0, 0]
# With nothing that eases, few frames are drawn.
STILL = {"PARLOR_REDUCED_MOTION": "on"}
ALL_GOALS = "brown,green,orange,pink,blue"
# A trunk with a crown, and a branch that hangs far below the pot on the left.
CASCADE = [(1, -1), (1, -2), (2, -3), (2, -4), (3, -5), (3, -6), (3, -3), (4, -3), (5, -3), (0, -2),
           (-1, -2), (-2, -2), (-3, -1), (-4, 0), (-4, 1), (-5, 2), (-5, 3), (-6, 4), (-6, 5)]


def tiles(kind, cells):
    return [{"q": q, "r": r, "tile": kind} for q, r in cells]


def supply(**counts):
    return {kind: counts.get(kind, 0) for kind in KINDS}


def idle(window, condition=lambda screen: True):
    """Hint is offered only when nothing is left to show, and the player must act."""
    return window.wait_for(
        lambda now: now.offers("hint") and not now.report["moving"] and condition(now))


def cells(screen):
    return {tuple(map(int, name.split(".")[1:])): control
            for name, control in screen.controls.items() if name.startswith("cell.")}


@pytest.fixture
def open_position(parlor, open_window):
    """Continues a saved game against one bot, in which it is the player's turn."""
    def start(player, rival=None, goals="brown,green,blue", size="640x360", **options):
        save_position(parlor, "bonsai", 2, {"players": [player, rival or {}]}, goals=goals)
        return open_window("play", "bonsai", "--continue", "--size", size, **options)

    return start


def choose(engine, legal, played):
    """Walls the bud in with leaves, and prunes. Plays as `medium` until it has renounced one goal
    and claimed the next, and then uses up the deck."""
    verbs = {action.split()[0] for action in played}
    wishes = ["claim"] if "renounce" in verbs else ["renounce"]
    if "prune" not in verbs:
        has_leaf = engine.state()["players"][0]["supply"]["leaf"]
        wishes = ["prune", "place leaf", "take leaf", "done",
                  "cultivate" if has_leaf else "meditate 3"]
    elif "claim" in verbs:
        wishes = ["done", "meditate 0", "meditate"]
    wished = [action for wish in wishes for action in legal if action.startswith(wish)]
    return wished[0] if wished else engine("suggest", seat=0, bot="medium")["action"]


def plan_solo_game(parlor):
    """A short game that has every kind of step: its seed, each action with the state before it,
    and the last state."""
    games = []
    with Engine(parlor, "bonsai") as engine:
        for seed in range(1, 21):
            reply, actions, states = engine("new", seats=1, seed=seed), [], []
            while not reply["over"]:
                states.append(engine.state())
                actions.append(choose(engine, reply["legal"][0], actions))
                reply = engine.act(0, actions[-1])
            if {"prune", "renounce", "claim", "take"} <= {action.split()[0] for action in actions}:
                games.append((seed, list(zip(actions, states)), engine.state()))
    return min(games, key=lambda game: len(game[1]))


def shows(state):
    def check(screen):
        player, deck = state["players"][0], len(state["deck"])
        return (screen.says(f"Supply: {sum(player['supply'].values())} of {player['limit']}")
                and f"{player['score']['total']} of {state['target']}" in screen.texts
                and screen.texts.count("Renounced") == len(player["renounced"])
                and (deck == 0 or any(text.startswith(f"{deck} card") for text in screen.texts)))

    return check


def click_through(window, action, state):
    verb, *words = action.split()
    if verb == "place":
        rule = words[0] + " goes"
        if not any(rule in text.lower() for text in window.screen().texts):
            window.press(1 + KINDS.index(words[0]))
            window.point_at(NOWHERE)
            window.wait_for(lambda screen: any(rule in text.lower() for text in screen.texts))
        control = "cell." + ".".join(words[1:])
    elif verb in ("take", "discard"):
        control = f"{verb}.{KINDS.index(words[0])}"
    else:
        control = {"meditate": "card." + "".join(words), "prune": "prune." + ".".join(words),
                   "done": "pass" if state["phase"] == "start" else "done"}.get(verb, verb)
    window.click(control)


def test_a_taught_game_with_goals_a_pruning_an_undo_and_the_picture(parlor, open_window):
    seed, steps, last = plan_solo_game(parlor)
    window = open_window("--size", "480x320", "--seed", seed, env={**STILL, "PARLOR_PROMPTS": "on"})
    if not window.settled("play").says("Gather tiles"):
        window.click("game.bonsai")
    for control in ("play", "bots.less"):
        window.click(control)
    window.wait_for_text("1 player in all")
    window.click("start")
    idle(window, shows(steps[0][1]))
    taught = window.read_prompts()
    assert taught == ["turn", "tiles", "solo", "goals"]
    window.click("cell.0.-1")
    idle(window, lambda screen: screen.says("Supply: 1 of 5"))
    assert window.read_prompts() == ["allowance"]
    window.click("take_back")
    # Cultivate goes with its first tile, so the cards are on offer again.
    assert idle(window, lambda screen: screen.offers("card.3")).says("Supply: 2 of 5")
    assert stored_actions(parlor) == []

    for number, (action, state) in enumerate(steps):
        if action == "cultivate":
            continue
        seen = steps[number - 1][1] if steps[number - 1][0] == "cultivate" else state
        screen = idle(window, shows(seen))
        assert screen.says("Renouncing is final") == (state["phase"] == "goal")
        taught += window.read_prompts()
        click_through(window, action, seen)
        window.wait_for(lambda screen: len(stored_actions(parlor)) > number)
        if action == "done" or action.startswith("meditate"):
            # Clicks beside the controls skip the cards' animations, and a key ends the skipping.
            window.point_at(NOWHERE, "click", "--repeat", 3, "--delay", 10, 1, "key", "x")
    assert stored_actions(parlor) == [action for action, _ in steps]
    assert taught[4:] == ["limit", "end"]

    player = last["players"][0]
    screen = window.settled("save_picture")
    assert screen.says(f"{player['score']['total']} of 100") and screen.offers("again")
    won = player["score"]["total"] >= 100 and len(player["claimed"]) >= 3
    assert (screen.says("You won"), screen.says("You lost"), screen.says("short")) == \
        (won, not won, not won)
    window.click("save_picture")
    window.wait_for_text("The picture is saved")
    (path,) = (parlor.home / "pictures").iterdir()
    with Image.open(path) as picture:
        assert picture.size == (1800, 1800)
        pixels = picture.convert("RGB").resize((200, 200)).getdata()
    assert sum(green > red + 25 and green > blue + 25 for red, green, blue in pixels) > 800
    assert window.errors() == ""


def grow_cascade(parlor):
    """60 tiles. The rules say where those on the wood may go."""
    tree = tiles("wood", CASCADE)
    with Engine(parlor, "bonsai") as engine:
        engine("new", seats=2, seed=1)
        for number, kind in enumerate(["leaf"] * 26 + ["fruit"] * 5 + ["flower"] * 10):
            engine("set", state={"phase": "start",
                                 "players": [{"tree": tree, "supply": supply(**{kind: 1})}, {}]})
            places = [action.split()[2:] for action in engine.act(0, "cultivate")["legal"][0][:-1]]
            tree += tiles(kind, [map(int, places[7 * number % len(places)])])
    return tree


def photograph(window):
    place = dict(line.split("=") for line in
                 window.xdotool("getwindowgeometry", "--shell", window.id).split())
    x, y, width, height = (int(place[key]) for key in ("X", "Y", "WIDTH", "HEIGHT"))
    return ImageGrab.grab((x, y, x + width, y + height), xdisplay=window.env["DISPLAY"])


def locate(screen):
    """The width of a cell, and a function from a cell to its centre, as the legal cells lie."""
    centres = {(2 * q + r, r): (control["rect"][0] + control["rect"][2] / 2,
                                control["rect"][1] + control["rect"][3] / 2)
               for (q, r), control in cells(screen).items()}
    left, right = min(centres), max(centres)
    half = (centres[right][0] - centres[left][0]) / (right[0] - left[0])
    return 2 * half, lambda q, r: (round(centres[left][0] + half * (2 * q + r - left[0])),
                                   round(centres[left][1] + half * 3 ** 0.5 * (r - left[1])))


def kind_by_colour(picture, x, y):
    red, green, blue = ImageStat.Stat(picture.crop((x - 8, y - 8, x + 8, y + 8))).mean[:3]
    if green > red:
        return "leaf" if green > blue else "sky"
    if red > 180:
        return "flower" if blue > 140 else "fruit"
    return "wood" if green > blue else "sky"


def test_sixty_tiles_that_hang_below_the_pot_can_be_told_apart(parlor, open_position):
    tree = grow_cascade(parlor)
    assert len(tree) == 60 and max(tile["r"] for tile in tree) >= 5
    window = open_position({"tree": tree, "supply": supply(flower=1)}, size="1280x720")
    screen = idle(window, cells)
    assert screen.flaws() == []
    for cell in cells(screen).values():
        assert common(cell["rect"], cell["clip"]) == cell["rect"]
    width, centre = locate(screen)
    assert width >= 28
    x, y, room_width, room_height = next(iter(cells(screen).values()))["clip"]
    picture = photograph(window)
    for tile in tree:
        at = centre(tile["q"], tile["r"])
        assert x + width / 2 <= at[0] <= x + room_width - width / 2
        assert y + width / 2 <= at[1] <= y + room_height - width / 2
        assert kind_by_colour(picture, *at) == tile["tile"]

    window.point_at([*centre(2, -3), 0, 0], "click", 4, "click", 4)
    _, zoomed = locate(idle(window, lambda now: locate(now)[0] > 1.5 * width))
    assert zoomed(2, -3) == pytest.approx(centre(2, -3), abs=3)
    # A drag that starts and ends on a legal cell places nothing.
    grip = min(cells(window.screen()), key=lambda cell: abs(cell[0] - 2) + abs(cell[1] + 3))
    x, y = zoomed(*grip)
    window.point_at([x, y, 0, 0], "mousedown", 1)
    window.wait_for(lambda now: any(text.startswith("+") and text != "+" for text in now.texts))
    window.point_at([x - 40, y + 30, 0, 0])
    idle(window, lambda now: locate(now)[1](*grip) == pytest.approx((x - 40, y + 30), abs=3))
    window.xdotool("mouseup", 1)
    window.click("move")
    window.press("Left")
    idle(window, lambda now: locate(now)[1](*grip) == pytest.approx((x + 24, y + 30), abs=3))
    window.click("fit")
    idle(window, lambda now: cells(now) == cells(screen))
    assert stored_actions(parlor) == []


def test_cells_explain_themselves_and_rivals_keep_their_secrets(open_position):
    window = open_position(
        {"tree": tiles("wood", [(0, -1)]) + tiles("leaf", [(0, -2)]), "supply": supply(flower=1)},
        {"tree": tiles("leaf", [(0, -1)]), "cards": [39, 21, 41]})
    screen = idle(window, cells)
    # The rival's leaf scores 3, and the Parchment for it is not counted.
    assert screen.says("?") and screen.says("3+")
    _, centre = locate(screen)
    window.point_at([*centre(0, -3), 0, 0])
    window.wait_for_text("+5")
    window.point_at([*centre(1, -1), 0, 0])
    window.wait_for_text("A flower must touch a leaf")

    window.click("tree.1")
    screen = window.settled("own_tree")
    assert not cells(screen) and "held.2" not in screen.controls
    window.point_at(screen.controls["held.1"]["rect"])
    window.wait_for_text("2 cards lie face down")
    window.click("own_tree")
    window.point_at(NOWHERE)
    idle(window, cells)

    def stays_undrawn(screen):
        time.sleep(1)
        return window.screen().report["frame"] == screen.report["frame"]

    window.wait_for(stays_undrawn)


@pytest.mark.parametrize("device", ["keyboard", "gamepad"])
def test_a_turn_without_the_mouse(parlor, open_position, tmp_path, device):
    gamepad = Gamepad(tmp_path)
    window = open_position(
        {"tree": tiles("leaf", [(0, -1), (1, -1)]), "supply": supply(wood=1, leaf=6, flower=1)},
        env=gamepad.env if device == "gamepad" else None)
    idle(window, lambda screen: screen.focus == "prune.0.-1")
    for key, button, focus in (("Right", "right", "prune.1.-1"),
                               ("Return", "A", "card.0"), ("Next", "RB", "cell.1.-1"),
                               ("Return", "A", "cell.2.-1"), ("Up", "up", "cell.2.-2"),
                               ("Return", "A", "done"), ("e", "X", "discard.0"),
                               ("Right", "right", "discard.1"), ("Return", "A", None)):
        if device == "keyboard":
            window.press(key)
        else:
            gamepad.press(button)
        if focus:
            idle(window, lambda screen: screen.focus == focus)
    window.wait_for_text("is playing")
    assert stored_actions(parlor)[:6] == ["prune 1 -1", "cultivate", "place leaf 1 -1",
                                          "place flower 2 -2", "done", "discard leaf"]


def test_pruning_can_be_declined_and_a_quick_click_is_kept(parlor, open_position):
    window = open_position({"tree": tiles("leaf", [(0, -1), (1, -1)]), "supply": supply(fruit=1)})
    assert idle(window).flaws() == []
    window.click("keep")
    screen = idle(window, cells)
    assert list(cells(screen)) == [(1, -2)]
    window.click("cell.1.-2")
    # This comes while the fruit still grows.
    window.point_at(window.wait_for_text("End your turn").controls["done"]["rect"], "click", 1)
    window.wait_for_text("is playing")
    assert stored_actions(parlor)[:3] == ["cultivate", "place fruit 1 -2", "done"]


def test_a_spectator_reads_the_help_and_skips_to_the_end(open_window):
    window = open_window("play", "bonsai", *["easy"] * 4, "--watch", "--size", "380x450",
                         env=STILL)
    screen = window.wait_for(lambda now: now.offers("skip_to_end") and not now.report["moving"])
    assert screen.texts.count("?") == 4 and all(screen.offers(f"tree.{seat}") for seat in range(4))
    window.press("Escape")
    window.click("help")
    pages = [window.settled("next")]
    while not pages[-1].says("Done"):
        window.press("Return")
        pages.append(window.wait_for(lambda now: now.texts[:2] != pages[-1].texts[:2]))
    assert sum(page.says("Goals: ") for page in pages) == 5
    assert [flaw for page in pages for flaw in page.flaws()] == []
    window.press("Return")
    window.click("resume")
    window.click("skip_to_end")
    window.point_at(NOWHERE)
    screen = window.settled("again")
    assert screen.flaws() == [] and not screen.says("?")


def moves_until(parlor, seats, phase):
    """After how many of medium's moves seat 0 is last in a phase."""
    with Engine(parlor, "bonsai") as engine:
        reply, found = engine("new", seats=seats, seed=1, options={"goals": ALL_GOALS}), None
        for move in range(1000):
            if reply["over"]:
                return found
            state = engine.state()
            found = move if (state["turn"], state["phase"]) == (0, phase) else found
            reply = engine.act(state["turn"],
                               engine("suggest", seat=state["turn"], bot="medium")["action"])


@pytest.mark.parametrize("seats, phase, words, sizes", [(4, "goal", "Renouncing is final", SIZES),
                                                        (2, "start", "Take a card", SIZES[-2:]),
                                                        (1, "over", "Save picture", SIZES[-2:])])
def test_nothing_is_clipped_or_overlaps(parlor, shoot, seats, phase, words, sizes):
    moves = 1000 if phase == "over" else moves_until(parlor, seats, phase)
    for size in sizes:
        screen, _ = shoot("bonsai", "--seats", seats, "--set", f"goals={ALL_GOALS}", "--size", size,
                          "--moves", moves)
        assert screen.says(words) and screen.flaws() == [], size
        if phase == "goal":
            # The question leaves the tree free, which lies between these two.
            first, last = (screen.controls[name]["rect"] for name in ("held.0", "zoom_in"))
            garden = [first[0], last[1], last[0] + last[2] - first[0], first[1] - last[1]]
            assert 0 in common(garden, screen.controls["claim"]["rect"])[2:]

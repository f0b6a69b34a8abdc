"""San Juan in the real window, and in pictures."""

import pytest

from support.preferences import store
from support.programs import SANITIZED
from support.saves import save_position, stored_actions
from support.window import SIZES

CITY = ["smithy", "gold_mine", "archive", "poor_house", "black_market", "trading_post", "well",
        "market_stand", "crane", "chapel", "tower", "aqueduct", "carpenter", "prefecture",
        "market_hall", "quarry", "library", "statue", "victory_column", "hero", "guild_hall",
        "city_hall", "triumphal_arch", "palace", "office_building", "customs_office", "goldsmith",
        "residence"]
GOODS = ["indigo_plant", "sugar_mill", "tobacco_storage", "coffee_roaster", "silver_smelter"]
# With nothing that eases, few frames are drawn.
STILL = {"PARLOR_REDUCED_MOTION": "on"}
LOWEST = "960x540"


def town(*cards, goods=True):
    return [{"card": card, "has_good": goods and card in GOODS} for card in cards]


def crowded():
    """Every town is one building short of the end, which the first builder phase then brings."""
    players = [{"buildings": town(*GOODS[seat % 2:][:4], *CITY[seat::4]), "hand": GOODS + ["well"]}
               for seat in range(4)]
    players[0]["hand"] = ["indigo_plant", *CITY[13:27]]
    for player in players[1:]:
        player["hand"].pop()
    return {"players": players, "round": 9}


def resume(parlor, open_window, position, size="640x360", env=None, **options):
    save_position(parlor, "san_juan", len(position["players"]), position, **options)
    return open_window("play", "san_juan", "--continue", "--size", size, env=env)


def asks(screen):
    return screen.offers("pass") or "confirm" in screen.controls or screen.offers("again") \
        or any(screen.offers(id) for id in screen.controls if id.startswith("role."))


def play_by_hints(window):
    """Skips the animations, by clicks on the header. Returns the controls that it used, and the
    prompts that it was shown."""
    used, taught = set(), []
    while True:
        while not asks(screen := window.screen()):
            window.point_at([350, 10, 0, 0], "click", "--repeat", 3, "--delay", 1, 1)
            window.wait_for(lambda now: now.report["frame"] > screen.report["frame"] + 2
                            or asks(now))
        if window.screen().offers("again"):
            return used, taught
        taught += window.read_prompts()
        window.press("h")
        screen = window.wait_for(lambda now: now.offers("advice") and not now.report["moving"])
        taught += window.read_prompts()
        used.add(screen.focus)
        window.press("Return")
        window.wait_for(lambda now: not now.offers("advice"))


def test_a_first_game_is_taught_and_played_by_following_the_hints(parlor, open_window):
    store(parlor, bot_speed="instant")
    env = {**STILL, "PARLOR_PROMPTS": "on"}
    if SANITIZED:
        window = resume(parlor, open_window, crowded(), env=env, new_buildings=True)
    else:
        window = open_window("--size", "480x320", "--seed", 4, "--effort", 1, env=env)
        for control in ("game.san_juan", "play", "bots.less"):
            window.click(control)
        window.wait_for_text("2 players in all")
        window.click("start")
        window.wait_for_text("Round 1")
    used, taught = play_by_hints(window)
    assert "confirm" in used and {"roles", "build", "end"} <= set(taught)
    if not SANITIZED:
        assert "role.builder" in used and taught.index("pay") < taught.index("end")
        assert sorted(taught) == ["build", "end", "follow", "income", "pay", "points", "produce",
                                  "roles", "sell"]
    screen = window.settled("again")
    match = parlor.json("history")[0]
    total = screen.texts.index("Total")
    assert screen.texts[total + 1:][:len(match["scores"])] == list(map(str, match["scores"]))
    assert match["finished"] and screen.flaws() == [] and window.errors() == ""


def test_a_build_shows_its_sum_and_is_sent_only_when_confirmed(parlor, open_window):
    me = {"buildings": town("indigo_plant", "smithy", "crane", "black_market", "sugar_mill"),
          "hand": ["silver_smelter", "well", "smithy", "tower", "palace"]}
    window = resume(parlor, open_window, {"players": [me, {}]})
    window.click("role.builder")
    window.point_at(window.settled("pass").controls["hand.smithy.0"]["rect"])
    window.wait_for_text("already")
    window.click("hand.silver_smelter.0")
    assert window.wait_for_text("Pick 3 cards to pay").says("Cost 5 − 1 Privilege − 1 Smithy = 3")
    window.wait_for(lambda now: now.focus == "hand.well.0")
    window.click("hand.well.0")
    window.click("cancel")
    assert not window.settled("pass").says("Payment")

    for control in ("hand.silver_smelter.0", "building.1", "building.1", "building.5"):
        window.click(control)
    screen = window.wait_for_text("Pick 1 more card to pay")
    assert screen.says("Cover") and screen.says("Spend") and not screen.offers("confirm")
    window.click("hand.tower.0")
    assert window.settled("confirm").flaws() == []
    assert stored_actions(parlor, 0) == ["role builder"]
    window.click("confirm")
    window.wait_for(lambda now: len(stored_actions(parlor, 0)) == 4)
    assert stored_actions(parlor, 0)[1:] == ["build silver_smelter over 1", "spend 5", "pay tower"]


@pytest.mark.parametrize("size", [*SIZES, LOWEST])
def test_full_towns_and_fifteen_cards_are_readable(parlor, open_window, size):
    env = {**STILL, "PARLOR_INTERFACE_SIZE": "200" if size == LOWEST else "automatic"}
    window = resume(parlor, open_window, crowded(), size, env, new_buildings=True)
    screen = window.settled("role.builder")
    assert screen.flaws() == []
    assert len([id for id in screen.controls if id.startswith("hand.")]) == 15
    window.point_at(screen.controls["rival.2"]["rect"])
    assert window.wait_for_text("Goldsmith").flaws() == []
    window.click("role.builder")
    window.settled("pass")
    window.click("hand.palace.0")
    window.wait_for_text("to pay")
    assert window.settled("cancel").flaws() == []
    window.press("Escape", "Escape")
    window.click("concede")
    window.click("confirm")
    screen = window.settled("again")
    assert screen.flaws() == []
    # In the town, the guild hall's shield has what it scores for four production buildings.
    assert "8" in screen.texts[screen.texts.index("Guild hall"):][1:3]


def test_help_and_every_card_can_be_read(open_window):
    window = open_window("--size", "960x640", env=STILL)
    window.click("game.san_juan")
    window.click("help")
    for title in ("finest town", "three things", "Pick a role", "Builder", "Producer", "Trader",
                  "Councillor and prospector", "At the table"):
        window.wait_for_text(title)
        assert window.settled("next").flaws() == []
        window.click("next")
    window.click("cards")
    window.point_at([0, 0, 0, 0])
    window.press("Right", "Left")
    for card in range(40):
        screen = window.wait_for(lambda now: now.focus == f"card.{card}")
        assert not any(flaw.startswith("cut") for flaw in screen.flaws())
        window.press("Tab")
    window.click("shelf.2")
    window.point_at(window.wait_for(lambda now: "card.0" not in now.controls)
                    .controls["card.13"]["rect"])
    window.wait_for_text("City building · costs 2")

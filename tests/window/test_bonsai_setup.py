"""The goal colours in the set-up dialog."""


def test_goal_colours_are_picked_or_drawn(parlor, open_window):
    window = open_window("--windowed", "--seed", 1)
    window.click("game.liars_dice")
    for control in ("game.bonsai", "play", "more", "option.goals.2", "option.goals.5"):
        window.click(control)
    screen = window.wait_for(lambda now: "start" in now.controls and not now.offers("start"))
    assert not screen.says("Cards")
    window.click("option.goals.0")
    assert window.settled("start").flaws() == []
    for control in ("option.goals.1", "option.goals.3", "option.goals.4", "start"):
        window.click(control)
    window.wait_for(lambda now: "start" not in now.controls and parlor.json("history"))
    assert parlor.json("history")[0]["options"]["goals"] == "brown,orange,pink"

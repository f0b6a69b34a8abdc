"""The goal colours and a player's own cards, in the set-up dialog."""

FILES = {"zengrowth.csv": "id,type\n1,log\n", "zenhelper.csv": "id,type1,type2\n",
         "zenmaster.csv": "id,type1,type2,type3\n", "zenparchment.csv": "id,points,targetType\n",
         "zentool.csv": "id\n" + "".join(f"{number}\n" for number in range(2, 10))}


def choose_cards(window, folder):
    """With Shift+Tab from Start, which also scrolls the row into view."""
    while window.settled("start").focus != "option.cards":
        focus = window.screen().focus
        window.press("shift+Tab")
        window.wait_for(lambda now: now.focus != focus)
    window.press("Return")
    window.click("path")
    window.type(folder)
    window.press("Return")
    assert window.wait_for_text("no more folders").flaws() == []
    window.click("choose")


def test_goal_colours_are_picked_or_drawn_and_own_cards_chosen(parlor, open_window, tmp_path):
    folder = tmp_path / "my cards"
    folder.mkdir()
    for name, text in {**FILES, "zengrowth.csv": "id,type\n1,moss\n"}.items():
        (folder / name).write_text(text)
    window = open_window("--size", "960x640", "--seed", 1,
                         env={"HOME": str(tmp_path), "PARLOR_REDUCED_MOTION": "on"})
    window.click("game.liars_dice")
    for control in ("game.bonsai", "play", "more"):
        window.click(control)
    window.settled("option.cards")
    for control in ("option.goals.2", "option.goals.5"):
        window.click(control)
    window.wait_for(lambda now: "start" in now.controls and not now.offers("start"))
    window.click("option.goals.0")
    assert window.settled("start").flaws() == []
    for control in ("option.goals.1", "option.goals.3", "option.goals.4"):
        window.click(control)

    choose_cards(window, "my cards")
    assert window.wait_for_text("zengrowth.csv, line 2: the tile “moss”").flaws() == []
    (folder / "zengrowth.csv").write_text(FILES["zengrowth.csv"])
    choose_cards(window, "~/my cards")
    assert not window.wait_for_text("Your own files are in use").says("moss")
    window.click("start")
    window.wait_for(lambda now: now.says("in the deck") and parlor.json("history"))
    options = parlor.json("history")[0]["options"]
    assert (options["goals"], options["cards"]) == ("brown,orange,pink", FILES)

"""What the table of Liar's Dice tells a new player."""

from support.window import common


def read_prompts(window):
    """Dismisses each in turn, and returns their texts by id."""
    read = {}
    while prompt := (screen := window.screen()).prompt:
        assert not any(min(common(prompt["rect"], control["rect"])[2:])
                       for name, control in screen.controls.items()
                       if name.startswith(("offer", "count", "face", "bid", "challenge")))
        read[prompt["id"]] = prompt["text"]
        window.press("F1")
        window.wait_for(lambda now: (now.prompt or {}).get("id") not in read)
    return read


def test_a_first_round_is_taught_and_hinted_in_the_players_language(open_window):
    window = open_window("play", "liars_dice", "medium", "--size", "640x360", "--seed", 3,
                         "--set", "wild_ones=true", "--set", "timer=0",
                         env={"PARLOR_PROMPTS": "on", "LANG": "de_DE.UTF-8"})
    window.settled("offer.0")
    assert "Nur du" in read_prompts(window)["boosters"]
    window.click("offer.0")

    window.settled("challenge")
    read = read_prompts(window)
    assert list(read) == ["bid", "wild", "call", "raise"] and "Einsen" in read["wild"]
    window.press(*["Up"] * 9, "6")
    window.wait_for_text("Biete 10 Sechsen")
    window.press("h")
    hinted = window.wait_for(lambda now: now.offers("advice") and not now.says("Biete 10"))
    advice, button = (text for text in hinted.texts if text.startswith("Biete "))
    assert advice == button

    window.press("c")
    revealing = window.wait_for(lambda screen: (screen.prompt or {}).get("id") == "reveal")
    assert revealing.says("Leertaste") and revealing.flaws() == []


def test_a_name_at_a_shared_screen_is_not_cut_for_the_turn(open_window):
    window = open_window("play", "liars_dice", "person", "--size", "640x360", "--set", "dice=1",
                         "--set", "boosters=false", "--set", "timer=0")
    window.click("lift_cover")
    screen = window.settled("bid")
    assert screen.says("Player 1") and screen.flaws() == []

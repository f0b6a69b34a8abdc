"""The replay viewer's plot of the chances of winning."""

from support.saves import record_replays


def test_a_random_players_worst_move_is_marked_and_leads_there(parlor, tmp_path, open_window):
    [replay] = record_replays(parlor, tmp_path / "replays", 1, "liars_dice", "--set", "dice=2",
                              "--set", "boosters=false")
    window = open_window("replay", replay, "--size", "960x720")
    window.settled("pause")
    window.press("End")
    window.click("chances")
    screen = window.wait_for_text("The marks are the moves that lost most.")
    assert screen.flaws() == []
    slip = next(name for name in screen.controls if name.startswith("slip."))
    window.click(slip)
    screen = window.wait_for(lambda now: now.says("Better:") and now.says(slip[5:] + " / "))
    assert sum(int(text[:-2]) for text in screen.texts if text.endswith(" %")) in (99, 100, 101)
    window.press("c")
    window.wait_for(lambda now: not now.says("Better:"))

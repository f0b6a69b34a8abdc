"""The two games that `parlor new plugin` writes, played in the real window."""

from support.kit import TEMPLATES

SMALL = ("--size", "640x426", "--seed", 1)


def test_a_card_is_bid_and_the_lot_is_sold(parlor, open_window):
    window = open_window("play", "my_game", "medium", "--plugin", TEMPLATES["turns"], *SMALL)

    def cards(screen):
        return [name for name in screen.controls if name.startswith("card") and screen.offers(name)]

    hand = cards(window.wait_for(cards))
    assert len(hand) == 9
    # A click in the very frame of the bot's bid would skip that instead.
    window.wait_for(lambda screen: any(match["moves"] for match in parlor.json("history")))
    window.click(hand[4])
    window.wait_for(lambda screen: cards(screen) == hand[:4] + hand[5:])
    assert parlor.json("history")[0]["moves"] >= 2


def test_a_puck_that_is_driven_into_the_ring_costs_a_point(open_window):
    window = open_window("play", "my_game", "random", "--plugin", TEMPLATES["realtime"],
                         "--set", "seconds=600", *SMALL)
    assert window.settled("go").says("Dash")
    window.press("Return")
    window.wait_for(lambda screen: not screen.offers("go"))
    window.xdotool("keydown", "w")
    try:
        window.wait_for(lambda screen: screen.texts[screen.texts.index("You") + 1][0] == "-")
    finally:
        window.xdotool("keyup", "w")

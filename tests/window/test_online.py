"""Two real windows, each on a display and with a home of its own, in a room."""

import re
import socket
import time

import pytest

from support.front import nginx_before
from support.programs import Parlor
from support.server import Server
from support.waiting import eventually
from support.window import PATIENCE, SIZES

SMALL = ("--size", "720x480")


@pytest.fixture
def server(tmp_path):
    with Server(Parlor(tmp_path / "server"), proxy="127.0.0.1") as running:
        yield running


@pytest.fixture
def friend(tmp_path):
    return Parlor(tmp_path / "friend")


@pytest.fixture
def open_second(open_window, friend, second_display):
    return lambda *arguments, **options: open_window(*arguments, parlor=friend,
                                                     display=second_display, **options)


def invitation_in(window):
    screen = window.settled("copy")
    return next(text for text in screen.texts if re.match(r"\w{4}@", text))


def fill(window, field, text):
    window.click(field)
    window.press(*["BackSpace"] * 20)
    window.type(text)
    window.wait_for(lambda screen: text in screen.texts)


def seat_two(server, open_window, open_second, game, size=SMALL, **options):
    invitation = server.invitation(server.open_room(game, seats=2, options=options))
    return (open_window("join", invitation, "--name", "Ana", *size),
            open_second("join", invitation, "--name", "Ben", *size))


def take_turns(windows, wanted, done):
    """Clicks the first of those controls that either window offers."""
    deadline = time.monotonic() + 2 * PATIENCE
    while not done():
        assert time.monotonic() < deadline, [window.screen().texts for window in windows]
        time.sleep(0.02)
        for window in windows:
            screen = window.screen()
            control = next((id for id in wanted if screen.offers(id)), None)
            if control and not screen.report["moving"]:
                window.click(control)
                window.wait_for(lambda now: now.texts != screen.texts)


def concede(loser, winner, homes):
    loser.press("Escape")
    loser.click("concede")
    loser.click("confirm")
    assert loser.settled("again").says("You conceded") and winner.settled("again").says("You won")
    for window in (loser, winner):
        window.click("leave")
        window.settled("play")
    first, second = (home.json("history") for home in homes)
    assert len(first) == 1 and first[0]["finished"] and first[0]["moves"] == second[0]["moves"] > 0


def test_liars_dice_from_the_launcher_through_nginx_with_tls(server, parlor, friend, open_window,
                                                             open_second, tmp_path):
    with nginx_before(server, tmp_path) as (url, cert):
        trust = {"SSL_CERT_FILE": str(cert)}
        host = open_window(*SMALL, env=trust)
        host.click("game.liars_dice")
        host.click("host")
        fill(host, "name", "Ana <b>")
        fill(host, "server", url)
        assert host.settled("go").flaws() == []
        host.press("Return")
        code = invitation_in(host)[:4]
        assert not host.screen().offers("start")

        guest = open_second(*SMALL, env={**trust, "PARLOR_SERVER": url})
        guest.click("join")
        fill(guest, "name", "Ben")
        fill(guest, "code", "aaaa" if code != "AAAA" else "cccc")
        guest.press("Return")
        guest.wait_for_text("There is no room")
        fill(guest, "code", code.lower())
        guest.press("Return")
        assert not guest.wait_for_text("Waiting for the host").offers("start")
        fill(guest, "say", "hi there & %s")
        guest.press("Return")
        host.wait_for_text("Ben: hi there & %s")

        for control in ("options", *["option.dice.less"] * 4, "option.boosters"):
            host.click(control)
        host.wait_for(lambda screen: "option.strict_muzzle" not in screen.controls)
        host.click("done")
        guest.wait_for_text("Dice each: 1  ·  Boosters: Off")
        host.click("start")
        take_turns((host, guest), ("challenge", "bid"),
                   lambda: host.screen().offers("again") and guest.screen().offers("again"))
        assert host.screen().says("You won") != guest.screen().says("You won")
        assert guest.screen().says("Ana <b>")
        host.click("again")
        host.wait_for_text("Host, ready")
        guest.wait_for_text("Ana <b> wants to play again")
        guest.click("again")
        host.wait_for_text("Round 1")
    assert parlor.json("history")[0]["winners"] == friend.json("history")[0]["winners"]


def test_san_juan_with_a_restart_of_the_server_and_of_a_window(server, parlor, friend, open_window,
                                                               open_second):
    ana, ben = seat_two(server, open_window, open_second, "san_juan")
    wanted = ("role.producer", "role.trader", "role.prospector", "confirm")
    take_turns((ana, ben), wanted, lambda: ana.screen().says("Trader phase"))
    server.kill()
    ana.wait_for_text("connection is lost")
    server.start()
    ana.wait_for(lambda screen: not screen.says("connection is lost"))
    ben.kill()
    ana.wait_for(lambda screen: re.search(r"Ben \(away, \d+ s\)", " ".join(screen.texts)))
    ben = open_second("--size", "768x432")
    ben.click("rejoin.0")
    assert ben.wait_for_text("picked the Producer").says("Ana")
    take_turns((ana, ben), wanted, lambda: ben.screen().says("Round 2"))
    ben.press("t")
    ben.type("good luck")
    ben.press("Return")
    ana.wait_for_text("Ben: good luck")
    concede(ben, ana, (parlor, friend))


def test_bonsai_goes_on_under_the_menu(server, parlor, friend, open_window, open_second):
    windows = seat_two(server, open_window, open_second, "bonsai")
    eventually(lambda: any(window.screen().offers("card.0") for window in windows))
    mover, waiter = sorted(windows, key=lambda window: not window.screen().offers("card.0"))
    for _ in range(3):
        waiter.press("Escape")
        assert waiter.settled("resume").says("The game goes on")
        mover.click("card.0")
        waiter.click("resume")
        take_turns([mover], ("done", *(f"{verb}.{kind}" for verb in ("take", "discard")
                                       for kind in range(4))),
                   lambda: waiter.screen().offers("card.0"))
        mover, waiter = waiter, mover
    concede(*windows, (parlor, friend))


def test_soccar_answers_each_player_and_shows_the_ping(server, parlor, friend, open_window,
                                                       open_second):
    ana, ben = seat_two(server, open_window, open_second, "soccar", ("--size", "480x360"))
    ben.wait_for_text("5:00")
    ana.press("F3")
    assert re.search(r"Ping \d+ ms", " ".join(ana.wait_for_text("corrections").texts))
    ana.wait_for(lambda screen: not screen.says("5:00"))
    ana.xdotool("mousedown", 1)
    try:
        ana.wait_for(lambda screen: screen.texts.count("0") == 3)
    finally:
        ana.xdotool("mouseup", 1)
    assert ben.screen().texts.count("0") == 2
    ben.press("t")
    assert not ben.settled("say").says("In the room")
    ben.type("a b")
    ben.press("Return")
    ana.wait_for_text("Ben: a b")
    assert ben.wait_for_text("Ben: a b").says("Ball camera: off")
    concede(ana, ben, (parlor, friend))


@pytest.mark.parametrize("size", SIZES[-2:])
def test_a_host_with_no_server_invites_by_address(open_window, open_second, size):
    host = open_window("host", "soccar", "easy", "--name", "Ana", "--listen", "127.0.0.1:0",
                       "--size", size)
    invitation = invitation_in(host)
    assert invitation[5:].startswith("127.0.0.1:")
    host.click("copy")
    host.click("say")
    host.press("ctrl+v")
    host.wait_for(lambda screen: screen.texts.count(invitation) == 2)
    host.press(*["BackSpace"] * len(invitation))
    guest = open_second("join", invitation, "--name", "A name of 20 letters", "--size", size)
    host.wait_for_text("is here")
    host.click("add_bot")
    host.click("level.1")
    assert guest.wait_for_text("Medium").flaws() == []
    assert host.settled("start").flaws() == []
    host.click("remove.2")
    assert guest.settled("back").says("The host has removed you")
    host.click("leave")
    host.settled("play")
    with socket.socket() as probe:
        assert probe.connect_ex(("127.0.0.1", int(invitation.rsplit(":", 1)[1]))) != 0


def test_the_replay_is_watched_in_the_room_until_its_next_match(server, open_window, open_second):
    invitation = server.invitation(server.open_room("liars_dice", seats=2,
                                                    options={"boosters": False}))
    tiny = ("--size", "480x360")
    host = open_window("join", invitation, "--name", "Ana", *tiny)
    host.settled("copy")
    guest = open_second("join", invitation, "--name", "Ben", *tiny)
    host.wait_for_text("Round 1")
    host.press("Escape")
    host.click("concede")
    host.click("confirm")
    guest.settled("again")

    def watches(screen):
        if screen.offers("watch"):
            guest.point_at(screen.controls["watch"]["rect"], "click", 1)
        return "time" in screen.controls

    assert not guest.wait_for(watches).offers("play_on")
    host.click("again")
    host.click("start")
    guest.wait_for(lambda screen: "time" not in screen.controls and screen.says("Round 1"))


def test_a_lua_bot_is_brought_and_replaced_when_it_fails(server, parlor, open_window):
    (parlor.home / "bots").mkdir(parents=True)
    (parlor.home / "bots" / "mine.lua").write_text(
        'return { name = "Mine <b>", act = function() error("no idea") end }')
    code = server.open_room("liars_dice", options={"dice": 1, "boosters": False})
    window = open_window("join", server.invitation(code), "--name", "Ana", "--effort", 10, *SMALL)
    for removal in ("remove.2", None):
        window.click("bring_bot")
        assert window.settled("lua_bot.0").flaws() == []
        window.click("lua_bot.0")
        screen = window.wait_for_text("Your bot")
        assert screen.says("Mine <b>") and screen.flaws() == []
        if removal:
            window.click(removal)
            window.wait_for_text("Players: 1 of")
    window.click("start")
    take_turns((window,), ("challenge", "bid"), lambda: window.screen().offers("again"))
    assert "mine.lua:1: no idea" in window.errors()

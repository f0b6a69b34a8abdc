"""A player in the real window, whose server of a cluster stops."""

from support.nats import Nats
from support.programs import Parlor
from support.server import Server


def test_a_soccar_match_ends_with_a_message_in_its_lobby(open_window, tmp_path):
    home = Parlor(tmp_path / "servers")
    with Nats(tmp_path / "nats", 1) as nats, Server(home, cluster=nats.url) as other, \
            Server(home, cluster=nats.url) as owner:
        window = open_window("join", other.invitation(owner.open_room("soccar")), "--name", "Ana",
                             "--size", "960x640")
        window.click("start")
        window.wait_for_text("5:00")
        owner.stop()
        window.wait_for_text("has stopped, so the match is over")
        window.click("start")
        window.wait_for_text("5:00")
        assert other.metrics()["parlor_rooms_taken_total"] == 1
        window.kill()

"""What the tests of the plugin kit share."""

import json
import subprocess

from support.programs import BUILD
from support.server import Server

# The templates as the project builds them, with its warnings and sanitizers. Both are "my_game".
TEMPLATES = {kind: BUILD / "templates" / kind / f"{kind}_template.so"
             for kind in ("turns", "realtime")}


def output_of(*command, **options):
    done = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT,
                          encoding="utf-8", timeout=300, **options)
    assert done.returncode == 0, done.stdout
    return done.stdout


def play_in_a_room(parlor, game, bots, **options):
    """Each bot joins from a home of its own. Returns the outcome, on which they must agree."""
    with Server(parlor) as server:
        code = server.open_room(game, seats=len(bots), options=options)
        players = [parlor.start("join", server.invitation(code), "--bot", bot, "--json",
                                env={"PARLOR_HOME": str(parlor.home / f"guest{index}")},
                                stdout=subprocess.PIPE)
                   for index, bot in enumerate(bots)]
        try:
            outcomes = [json.loads(player.communicate(timeout=120)[0]) for player in players]
        finally:
            for player in players:
                player.kill()
        assert server.room(code)["status"] == "finished"
    assert sorted(outcome.pop("seat") for outcome in outcomes) == list(range(len(bots)))
    assert all(outcome == outcomes[0] for outcome in outcomes) and "fault" not in outcomes[0]
    return outcomes[0]

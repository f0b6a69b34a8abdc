"""Workers and tournaments, running beside a test."""

import json
import subprocess

from support.logged import Logged
from support.nats import SLOW


class Background(Logged):
    def __init__(self, parlor, *arguments):
        super().__init__()
        self.home = parlor.home
        self.process = parlor.start(*arguments, stdout=subprocess.PIPE, stderr=self.errors)

    def __exit__(self, *failure):
        try:
            if self.process.returncode is None:
                self.stop()
        finally:
            self.process.kill()

    def finish(self):
        output = self.process.communicate(timeout=2 * SLOW)[0]
        assert self.process.returncode == 0, self.log
        return json.loads(output) if output else None

    def stop(self):
        self.process.terminate()
        return self.finish()


def outcome(result):
    """All of a tournament's result that must not depend on where it was played."""
    return (result["games"], result["moves"], result.get("sprt"),
            [{**bot, "first_fault": bot.get("first_fault", {}).get("game")}
             for bot in result["standings"]])

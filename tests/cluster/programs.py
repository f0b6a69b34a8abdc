"""Workers and tournaments, running beside a test."""

import json
import subprocess
import tempfile

from support.nats import SLOW
from support.waiting import eventually


class Background:
    def __init__(self, parlor, *arguments):
        self.home, self.errors = parlor.home, tempfile.TemporaryFile("a+b")
        self.process = parlor.start(*arguments, stdout=subprocess.PIPE, stderr=self.errors)

    def __enter__(self):
        return self

    def __exit__(self, *failure):
        try:
            if self.process.returncode is None:
                self.stop()
        finally:
            self.process.kill()

    @property
    def log(self):
        self.errors.seek(0)
        return self.errors.read().decode()

    def says(self, text):
        eventually(lambda: text in self.log or self.process.poll() is not None)
        assert text in self.log

    def finish(self):
        output = self.process.communicate(timeout=2 * SLOW)[0]
        assert self.process.returncode == 0, self.log
        return json.loads(output) if output else None

    def stop(self):
        self.process.terminate()
        return self.finish()

    def kill(self):
        self.process.kill()
        self.process.wait()


def outcome(result):
    """All of a tournament's result that must not depend on where it was played."""
    return (result["games"], result["moves"], result.get("sprt"),
            [{**bot, "first_fault": bot.get("first_fault", {}).get("game")}
             for bot in result["standings"]])

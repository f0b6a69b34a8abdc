"""`parlor host` and `parlor join`, running beside a test."""

import json
import os
import pty
import re
import select
import termios

from support.logged import Logged
from support.programs import BUILD, Parlor
from support.wire import PATIENCE


class Player(Logged):
    """`typed` is a whole script. Without one, lines are typed as the test goes."""

    stderr = Logged.log

    def __init__(self, home, *arguments, typed=None, on_pty=False, columns=0, env=None):
        self.parlor = Parlor(home)
        self.parlor.program = BUILD / "bin" / "parlor-server"
        super().__init__()
        self.shown, self.read_to = b"", 0
        if on_pty:
            self.screen, output = pty.openpty()
            termios.tcsetwinsize(output, (24, columns))
            keys, self.keyboard = os.dup(output), os.dup(self.screen)
        else:
            (self.screen, output), (keys, self.keyboard) = os.pipe(), os.pipe()
        self.process = self.parlor.start(*arguments, stdin=keys, stdout=output, stderr=self.errors,
                                         env=env)
        os.close(keys)
        os.close(output)
        if typed is not None:
            os.write(self.keyboard, typed.encode())
            os.close(self.keyboard)
            self.keyboard = None

    def __exit__(self, *failure):
        self.kill()
        for descriptor in filter(None, (self.screen, self.keyboard)):
            os.close(descriptor)
        self.errors.close()

    def type(self, line):
        os.write(self.keyboard, line.encode() + b"\n")

    def read(self):
        """False at the end of its output."""
        assert select.select([self.screen], [], [], 3 * PATIENCE)[0], (self.shown, self.stderr)
        try:
            more = os.read(self.screen, 1 << 16)
        except OSError:  # How a pty ends.
            more = b""
        self.shown += more
        return bool(more)

    def expect(self, pattern):
        """Finds it in what follows the last find."""
        while not (found := re.compile(pattern.encode()).search(self.shown, self.read_to)):
            assert self.read(), self.shown.decode() + self.stderr
        self.read_to = found.end()
        return found[found.lastindex or 0].decode()

    def invitation(self):
        return self.expect(r"parlor join (\S+)\s")

    def finish(self, status=0):
        """All that it has printed."""
        while self.read():
            pass
        assert self.process.wait(PATIENCE) == status, self.stderr
        return self.shown.decode()

    def outcome(self):
        return json.loads(self.finish())

    def failure(self):
        """What it says as it fails. A sanitizer's report also ends with the status 1."""
        self.finish(1)
        assert all(line.startswith(("parlor: ", "Room ")) for line in self.stderr.splitlines()), \
            self.stderr
        return self.stderr

    def history(self):
        return self.parlor.json("history")

"""A program beside a test, whose standard error the test reads as it goes."""

import tempfile

from support.waiting import eventually


class Logged:
    """Start `process` with `errors` as its standard error."""

    def __init__(self):
        self.errors = tempfile.TemporaryFile("a+b")

    def __enter__(self):
        return self

    @property
    def log(self):
        self.errors.seek(0)
        return self.errors.read().decode()

    def says(self, text):
        eventually(lambda: text in self.log or self.process.poll() is not None, lambda: self.log)
        assert text in self.log

    def kill(self):
        self.process.kill()
        self.process.wait()

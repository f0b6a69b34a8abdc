"""Runs Parlor as a user would, in a home folder of its own."""

import json
import os
import resource
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("PARLOR_BUILD", ROOT / "build" / "test")).resolve()
TEST_PLUGINS = BUILD / "tests" / "plugins"
SANITIZED = bool(os.environ.get("PARLOR_SANITIZED"))


def without_privileges():
    """A command prefix under which file permissions bind root too."""
    if os.geteuid() != 0:
        return []
    return ["setpriv", "--bounding-set", "-dac_override,-dac_read_search"]


def file_size_limit(size):
    """For `preexec_fn`: writes beyond the size fail, as on a full disk."""
    return lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))


class Parlor:
    def __init__(self, home):
        self.home = home
        self.database = home / "parlor.db"
        self.program = BUILD / "bin" / "parlor"
        self.env = {key: value for key, value in os.environ.items()
                    if not key.startswith(("PARLOR_", "LC_", "LANG", "WAYLAND", "DISPLAY"))}
        self.env.update(PARLOR_HOME=str(home), LANG="C.UTF-8", ALSOFT_DRIVERS="null",
                        LIBGL_ALWAYS_SOFTWARE="1")

    def start(self, *arguments, prefix=(), env=None, **options):
        return subprocess.Popen([*prefix, self.program, *map(str, arguments)],
                                env={**self.env, **(env or {})}, **options)

    def run(self, *arguments, status=0, typed="", **options):
        process = self.start(*arguments, stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                             stderr=subprocess.PIPE, encoding="utf-8", **options)
        try:
            out, err = process.communicate(typed, timeout=120)
        finally:
            process.kill()
        assert process.returncode == status, err
        return subprocess.CompletedProcess(arguments, status, out, err)

    def json(self, *arguments, **options):
        return json.loads(self.run(*arguments, "--json", **options).stdout)


class Engine:
    def __init__(self, parlor, *arguments):
        self.process = parlor.start("engine", *arguments, stdin=subprocess.PIPE,
                                    stdout=subprocess.PIPE)

    def __enter__(self):
        return self

    def __exit__(self, *failure):
        self.process.communicate(timeout=30)
        assert self.process.returncode == 0

    def send(self, line):
        self.process.stdin.write(line + b"\n")
        self.process.stdin.flush()
        return json.loads(self.process.stdout.readline())

    def __call__(self, cmd, **members):
        reply = self.send(json.dumps({"cmd": cmd, **members}).encode())
        assert reply["ok"], reply["error"]
        return reply

    def refusal(self, cmd, **members):
        """The error of a request that must fail and change nothing."""
        before = self("state")
        reply = self.send(json.dumps({"cmd": cmd, **members}).encode())
        assert not reply["ok"]
        assert self("state") == before
        return reply["error"]

    def act(self, seat, action):
        return self("act", seat=seat, action=action)

    def state(self):
        return self("state")["state"]

    def view(self, seat):
        return self("view", seat=seat)["view"]

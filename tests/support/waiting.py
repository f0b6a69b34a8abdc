"""Waits for what another process does."""

import time


def eventually(condition, otherwise=lambda: "it never happened"):
    """Its first true value. A minute allows for leases, elections and a busy machine."""
    deadline, pause = time.monotonic() + 60, 0.01
    while not (value := condition()):
        assert time.monotonic() < deadline, otherwise()
        time.sleep(pause)
        pause = min(pause * 1.2, 0.2)
    return value

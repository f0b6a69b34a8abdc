"""A few seconds of scripts/soak.py."""

import re
import subprocess
import sys

from support.programs import ROOT


def test_a_short_soak_leaves_nothing_behind(parlor):
    result = subprocess.run([sys.executable, ROOT / "scripts" / "soak.py", "--minutes", "0.05",
                             "--program", parlor.program], capture_output=True, text=True,
                            env=parlor.env, timeout=300)
    assert result.returncode == 0, result.stdout + result.stderr
    assert int(re.search(r"(\d+) connections", result.stdout)[1]) >= 3

"""scripts/cluster, with the files in deploy/."""

import os
import re
import signal
import subprocess
from pathlib import Path

from support.front import listens
from support.nats import SLOW, free_ports
from support.programs import ROOT


def test_the_trial_cluster_plays_through_its_balancer(parlor, launch, tmp_path):
    ports = free_ports(9)
    script = subprocess.Popen(
        [ROOT / "scripts" / "cluster", str(ports[0])], stdout=subprocess.PIPE, encoding="utf-8",
        env={**parlor.env, "PARLOR_PROGRAM": str(parlor.program), "TMPDIR": str(tmp_path)})
    try:
        said = ""
        while "Ready" not in said:
            said += (line := script.stdout.readline())
            assert line, said
        processes = dict(re.findall(r"(\S+) +process (\d+)", said))
        assert len(processes) == 8
        folder = Path(re.search("data in (.*)", said)[1])
        balancer = re.search(r"PARLOR_SERVER=(\S+)", said)[1]
        nats = re.search(r"--cluster (\S+)", said)[1]
        assert parlor.json("tournament", "liars_dice", "easy", "random", "--games", 6, "--cluster",
                           nats)["games"] == 6

        env = {"PARLOR_SERVER": balancer}
        host = launch("Ada", "host", "liars_dice", "--seats", 2, "--bot", "easy", env=env)
        invitation = host.invitation()
        assert invitation.endswith(f":{ports[0]}")
        owner, = (name for name in ("server-1", "server-2")
                  if "Ada arrived" in (folder / f"{name}.log").read_text())
        os.kill(int(processes[owner]), signal.SIGTERM)
        guest = launch("Ben", "join", invitation, "--bot", "easy", "--json")
        assert guest.outcome()["moves"] > 0
        host.finish()
    finally:
        script.terminate()
        assert script.wait(SLOW) == 0
    assert not folder.exists() and not any(map(listens, ports))

"""Prints the figures of a cluster for docs/figures.md. It runs `parlor bench` on three nodes of
NATS that it starts, and adds what those spend. From tests/:
python3 -m cluster.measure rooms workers"""

import json
import os
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from cluster.witness import look_up
from support.nats import Nats
from support.programs import BUILD, Parlor
from support.server import Server
from support.waiting import eventually


def cpu_seconds(nats):
    """Of the three nodes together."""
    fields = [Path(f"/proc/{node.process.pid}/stat").read_text().split() for node in nats.nodes]
    return sum(int(stat[13]) + int(stat[14]) for stat in fields) / os.sysconf("SC_CLK_TCK")


def resident_bytes(node):
    pages = int(Path(f"/proc/{node.process.pid}/statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGESIZE")


def bench(parlor, nats, *arguments):
    process = parlor.start("bench", *arguments, "--cluster", nats.url, "--json",
                           stdout=subprocess.PIPE)
    figures, = json.loads(process.communicate()[0]).values()
    return figures


def rooms(parlor, nats):
    """The bench kills its server, which leaves its rooms to be taken over."""
    figures = bench(parlor, nats, "san_juan", "--server", "--count", 500)
    state = nats.stream("parlor_journals")["state"]
    figures.update(nats_mb_a_node=max(map(resident_bytes, nats.nodes)) / 1e6,
                   nats_cpu_ms_an_entry=1000 * cpu_seconds(nats) / state["last_seq"],
                   nats_bytes_an_entry=state["bytes"] / state["messages"])
    codes = [subject[-4:] for subject, _ in nats.messages("KV_parlor_rooms", "$KV.parlor_rooms.*")]
    eventually(lambda: nats.stream("KV_parlor_servers")["state"]["messages"] == 0)
    before, start = cpu_seconds(nats), time.monotonic()
    with Server(parlor, cluster=nats.url, max_request_rate=100000) as heir, \
            ThreadPoolExecutor(32) as pool:
        list(pool.map(lambda code: look_up([heir], code), codes))
        figures.update(
            takeover_rooms=len(codes), takeover_entries=state["messages"],
            takeover_s=time.monotonic() - start,
            takeover_server_cpu_s=heir.metrics()["process_cpu_seconds_total"],
            takeover_nats_cpu_s=cpu_seconds(nats) - before)
    return figures


def workers(parlor, nats):
    figures = bench(parlor, nats, "liars_dice")
    return {**figures, "nats_cpu_ms_a_game": 1000 * cpu_seconds(nats) / (2 * figures["games"])}


if __name__ == "__main__":
    for measure in [{"workers": workers, "rooms": rooms}[name] for name in sys.argv[1:]]:
        with tempfile.TemporaryDirectory() as folder, Nats(Path(folder) / "nats") as nats:
            parlor = Parlor(Path(folder) / "home")
            parlor.program = BUILD / "bin" / "parlor-server"
            print(measure.__name__, json.dumps(measure(parlor, nats), indent=1), flush=True)

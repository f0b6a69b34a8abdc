"""Prints the figures of Soccar through real sockets, for docs/figures.md. From the folder `tests`:

    python3 -m netcode.measure [--seconds 60] [--loss 0.01]

With a loss, which needs root, the server and the players are in two network namespaces that end
with this process, and it carries their IP packets between two tun devices.
"""

import argparse
import ctypes
import fcntl
import os
import random
import statistics
import struct
import subprocess
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

from netcode.remote import ROUND_TRIPS_MS, Delay, Player, SlowLine, in_background
from support.programs import Parlor
from support.server import Server

CLONE_NEWNET, TUNSETIFF, TUN_WITHOUT_HEADER = 0x40000000, 0x400454ca, 0x1001
ALONE = {"seats": 1, "options": {"mode": "freeplay"}}
ROOMS = {"hop": ALONE, "chase": ALONE, "push": ALONE, "bot": {"seats": 6}}


def enter_new_network(*hosts):
    """Returns its tun device, which has the addresses 10.0.0.HOST."""
    if ctypes.CDLL(None, use_errno=True).unshare(CLONE_NEWNET) != 0:
        raise OSError(ctypes.get_errno(), "cannot make a network namespace")
    tun = os.open("/dev/net/tun", os.O_RDWR)
    fcntl.ioctl(tun, TUNSETIFF, struct.pack("16sH22x", b"line", TUN_WITHOUT_HEADER))
    commands = ["link set lo up", "link set line up",
                *(f"address add 10.0.0.{host}/24 dev line" for host in hosts)]
    subprocess.run(["ip", "-batch", "-"], input="\n".join(commands), text=True, check=True)
    return tun


def carry_packets(source, sink, loss):
    """The server has an address for each round trip, whose last byte is its milliseconds."""
    delays = {ms: Delay(ms, lambda packet: os.write(sink, packet)) for ms in ROUND_TRIPS_MS}
    while packet := os.read(source, 65536):
        if packet[0] >> 4 == 4 and random.random() >= loss:
            delay = delays.get(max(packet[15], packet[19]))
            if delay:
                delay.put(packet)


def describe(style, seen, seconds):
    stalls = seen["stalls"]
    text = {"hop": f"{seen['answers']} of {seen['presses']} jumps in the same frame",
            "bot": f"{(seen['bytes'] + 4 * seen['snapshots']) / seconds:.0f} bytes a second"}.get(
        style, f"ball {seen['drawn_depth']:.2f} cm deep as drawn, {seen['server_depth']:.2f} in "
               f"snapshots, {seen['contact_ticks']} ticks of contact")
    text += (f"; {seen['corrections']} corrections in {seen['snapshots']} snapshots; ping "
             f"{seen['ping_ms']:.0f} ms; {len(stalls) * 60 / seconds:.0f} stalls a minute")
    return text + (f", median {statistics.median(stalls):.0f} ms, longest {max(stalls)}"
                   if stalls else "")


def measure(style, invitations, folder, seconds):
    with ExitStack() as stack:
        players = {ms: stack.enter_context(Player(folder / f"{style}{ms}", invitation))
                   for ms, invitation in invitations.items()}
        for player in players.values():
            player.until(lambda seen: seen["present"])
            if style == "bot":
                player.tell({"type": "setup", "bots": ["medium"] * 5})
        for player in players.values():
            player.until(lambda seen: seen.get("playing"))
        for player in players.values():
            player.report()
            player.tell(style)
        time.sleep(seconds)
        for ms, player in players.items():
            print(f"{style:5} {ms:3} ms: {describe(style, player.report(), seconds)}", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--seconds", type=float, default=60, help="for each way of driving")
    parser.add_argument("--loss", type=float, default=0, help="the share of packets, each way")
    parser.add_argument("--styles", nargs="+", choices=ROOMS, default=ROOMS)
    options = parser.parse_args()
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        far_end = enter_new_network(*ROUND_TRIPS_MS) if options.loss else None
        server = stack.enter_context(Server(Parlor(folder), empty_time=86400,
                                            listen="0.0.0.0:0" if options.loss else "127.0.0.1:0"))
        codes = {(style, ms): server.open_room("soccar", **ROOMS[style])
                 for style in options.styles for ms in ROUND_TRIPS_MS}
        if options.loss:
            near_end = enter_new_network(1)
            in_background(carry_packets, near_end, far_end, options.loss)
            in_background(carry_packets, far_end, near_end, options.loss)
        addresses = {ms: f"10.0.0.{ms}:{server.port}" if options.loss
                     else stack.enter_context(SlowLine(server.port, ms)).address
                     for ms in ROUND_TRIPS_MS}
        for style in options.styles:
            measure(style, {ms: f"{codes[style, ms]}@{addresses[ms]}" for ms in ROUND_TRIPS_MS},
                    folder, options.seconds)


if __name__ == "__main__":
    main()

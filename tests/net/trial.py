#!/usr/bin/env python3
"""Eight computer players play nine holes over a bad network, while programs are killed.

The host and the guests are in network namespaces of this script's own, joined by a link with
200 ms of delay and 5% loss each way, which is once cut for 30 s. It needs root: run it through
scripts/network-trial.
"""

import argparse
import json
import os
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any

HOST_ADDRESS = "192.0.2.1"
GUEST_ADDRESS = "192.0.2.2"
DELAY_MS = 200
LOSS_PERCENT = 5
CUT_SECONDS = 30
GUESTS = 8
KILLS = 20
FEWEST_MOVES = 270  # Eight players take more than this for nine holes.


def run(line: str) -> None:
    subprocess.run(line, shell=True, check=True)


def wait_for(done: Callable[[], object], what: str, seconds: float = 300) -> None:
    limit = time.monotonic() + seconds
    while not done():
        if time.monotonic() > limit:
            sys.exit(f"waited in vain for {what}")
        time.sleep(0.05)


class Network:
    def __init__(self) -> None:
        self.host, self.guests, self.wire = (
            f"lipout-{part}-{os.getpid()}" for part in ("host", "guests", "wire"))

    def set_loss(self, percent: int) -> None:
        for space in self.host, self.guests:
            rule = "drop" if percent == 100 else f"numgen random mod 100 lt {percent} drop"
            run(f"ip netns exec {space} nft 'flush chain ip link in; add rule ip link in {rule}'")

    @contextmanager
    def built(self, folder: Path) -> Iterator[None]:
        with ExitStack() as undo:
            for space in self.host, self.guests, self.wire:
                run(f"ip netns add {space}")
                undo.callback(
                    run, f"ip netns pids {space} | xargs -r kill -9; ip netns del {space}")
            for end, space, address in ((0, self.host, HOST_ADDRESS),
                                        (1, self.guests, GUEST_ADDRESS)):
                self.attach(end, space, address)
            # Not every kernel has netem, so the frames pass through wirefilter.
            inside = f"ip netns exec {self.wire}"
            quiet = f"</dev/null >>{folder}/wire.log 2>&1"
            run(f"{inside} vde_switch --daemon --hub --tap tap0 --sock {folder}/vde {quiet}")
            run(f"{inside} setsid -f sh -c "
                f"'sleep infinity | wirefilter -v {folder}/vde:tap://tap1 -d {DELAY_MS}' {quiet}")
            yield

    def attach(self, end: int, space: str, address: str) -> None:
        wire = f"ip -n {self.wire}"
        run(f"{wire} link add name end{end} type veth peer name eth0 netns {space}")
        run(f"{wire} tuntap add tap{end} mode tap")
        run(f"{wire} link add name bridge{end} up type bridge")
        for device in f"end{end}", f"tap{end}":
            run(f"{wire} link set dev {device} master bridge{end} up")
        run(f"ip -n {space} address add {address}/24 dev eth0")
        run(f"ip -n {space} link set dev eth0 gso_max_segs 1 up")  # Packets are lost singly.
        run(f"ip netns exec {space} nft 'add table ip link; "
            "add chain ip link in { type filter hook input priority 0; }'")

    def connect_seconds(self, port: int) -> float:
        probe = ("import socket, time; start = time.monotonic(); "
                 f"socket.create_connection(('{HOST_ADDRESS}', {port}), 30); "
                 "print(time.monotonic() - start)")
        command = ["ip", "netns", "exec", self.guests, sys.executable, "-c", probe]
        return min(float(subprocess.check_output(command)) for _ in range(3))


class Program:
    """One `lipout` with a home of its own, which can be killed and started again."""

    def __init__(self, space: str, home: Path, command: list[str]) -> None:
        home.mkdir()
        self.home = home
        self.round = home / "round.json"
        self.command = ["ip", "netns", "exec", space, *command, "--save", str(self.round)]
        self.process = self.start()

    def start(self) -> "subprocess.Popen[bytes]":
        with open(self.home / "out", "a") as out, open(self.home / "err", "a") as err:
            return subprocess.Popen(self.command, stdin=subprocess.DEVNULL, stdout=out, stderr=err,
                                    env={"HOME": str(self.home), "PATH": os.environ["PATH"]})

    def kill_and_restart(self) -> None:
        self.process.kill()
        self.process.wait()
        self.process = self.start()

    def events(self) -> list[Any]:
        return [json.loads(line) for line in (self.home / "out").read_text().split("\n")[:-1]]

    def strokes(self) -> list[Any]:
        holes = json.loads(self.round.read_text())["holes"] if self.round.exists() else []
        return [(stroke["player"], stroke["launch"])
                for hole in holes for stroke in hole["strokes"]]


def play(lipout: str, network: Network, folder: Path, seed: int) -> None:
    host = Program(network.host, folder / "host",
                   [lipout, "host", "links", "--holes", "1-9", "--seats", str(GUESTS),
                    "--seed", str(seed), "--bind", HOST_ADDRESS, "--port", "4653"])
    wait_for(host.events, "the link")
    print(f"round trip: {1000 * network.connect_seconds(4653):.0f} ms", flush=True)
    network.set_loss(LOSS_PERCENT)
    guests = [Program(network.guests, folder / f"guest{number}",
                      [lipout, "join", host.events()[0]["url"], "--name", f"Bot {number}",
                       "--computer", str(3 * number), "--pace", "1", "--patience", "300"])
              for number in range(GUESTS)]
    everyone = [host, *guests]
    journal = Path(f"{host.round}.hosting")

    lots = random.Random(seed)
    moments = sorted(lots.sample(range(5, FEWEST_MOVES), KILLS + 1))
    victims: list[Program | None] = [None]  # It stands for the cut.
    victims += [host] * (KILLS // 2) + lots.choices(guests, k=KILLS // 2)
    lots.shuffle(victims)
    seen = []  # What each program had saved, at each kill.
    for moment, victim in zip(moments, victims):
        wait_for(lambda: journal.read_text().count("\n") > moment, f"move {moment}")
        time.sleep(lots.random() / 4)
        what = f"{victim.home.name} is killed" if victim else "the link is cut"
        print(f"at move {moment}, {what}", flush=True)
        if victim:
            victim.kill_and_restart()
            seen += [program.strokes() for program in everyone]
        else:
            network.set_loss(100)
            time.sleep(CUT_SECONDS)
            network.set_loss(LOSS_PERCENT)

    for program in everyone:
        if program.process.wait(400) != 0:
            sys.exit(f"{program.home.name} failed: {(program.home / 'err').read_text()}")
    check(lipout, everyone, seen)


def check(lipout: str, everyone: list[Program], seen: list[list[Any]]) -> None:
    strokes = everyone[0].strokes()
    if len({program.round.read_bytes() for program in everyone}) != 1:
        sys.exit("the copies differ")
    if any(earlier != strokes[:len(earlier)] for earlier in seen):
        sys.exit("a stroke that had been saved is not in its place in the finished round")
    # The computer would hit a lost stroke again in just the same way, and it would be told twice.
    for program in everyone:
        told = [json.dumps(event) for event in program.events() if event["event"] == "stroke"]
        if len(told) != len(set(told)):
            sys.exit(f"{program.home.name} was told of a stroke twice")
        subprocess.run([lipout, "replay", program.round, "--verify"], check=True,
                       stdout=subprocess.DEVNULL)
    print(f"{len(everyone)} copies of {len(strokes)} strokes are the same, byte for byte, and "
          f"verify. {KILLS} kills lost none.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("lipout")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    network = Network()
    with tempfile.TemporaryDirectory() as folder, network.built(Path(folder)):
        play(os.path.abspath(arguments.lipout), network, Path(folder), arguments.seed)


if __name__ == "__main__":
    main()

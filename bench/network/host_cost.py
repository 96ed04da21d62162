#!/usr/bin/python3
"""Measures what a round costs `lipout host`: its processor time, its memory and the bytes it sends.

Sixteen computer players, each a `lipout join`, play on loopback while 100 spectators watch as the
browser's page does. One more takes the moves, as a player's window does. It needs Linux, for /proc.
"""

import argparse
import asyncio
import json
import os
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

from websockets.client import connect

PLAYERS = 16
SPECTATORS = 100
IDLE_SECONDS = 10
SERVER_FRAME_BYTES = 4  # Of a WebSocket message, beside its text.


@dataclass
class Usage:
    seconds: float  # Of the processor, in user and kernel mode.
    peak_megabytes: float


def usage_of(pid: int) -> Usage:
    fields = Path(f"/proc/{pid}/stat").read_text().rsplit(")", 1)[1].split()
    status = dict(line.split(":") for line in Path(f"/proc/{pid}/status").read_text().splitlines())
    return Usage((int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK"),
                 int(status["VmHWM"].split()[0]) / 1024)


async def watch(url: str, view: str) -> list[int]:
    """Returns the size of each board or move that came."""
    sizes = []
    async with connect(url.replace("http", "ws", 1), ping_interval=None) as socket:
        await socket.send(json.dumps({"do": "hello", "protocol": 1, "view": view}))
        async for text in socket:
            if text[:15] in ('{"event":"board', '{"event":"move"'):
                sizes.append(len(text) + SERVER_FRAME_BYTES)
                if view == "moves":
                    await socket.send(json.dumps({"do": "have", "moves": len(sizes)}))
    return sizes


async def measure(arguments: argparse.Namespace, home: str) -> None:
    def start(*words: str, out: int) -> "asyncio.Task[asyncio.subprocess.Process]":
        return asyncio.create_task(asyncio.create_subprocess_exec(
            arguments.lipout, *words, env={"HOME": home}, stdout=out,
            stdin=asyncio.subprocess.DEVNULL, stderr=asyncio.subprocess.DEVNULL))

    saving = ["--save", f"{home}/round.json"] if arguments.save else []
    host = await start("host", "links", "--holes", arguments.holes, "--seats", str(PLAYERS),
                       "--port", "0", *saving, out=asyncio.subprocess.PIPE)
    assert host.stdout is not None
    url = json.loads(await host.stdout.readline())["url"]
    views = ["moves"] + ["board"] * SPECTATORS
    watchers = [asyncio.create_task(watch(url, view)) for view in views]
    await asyncio.sleep(2)
    before = usage_of(host.pid)
    await asyncio.sleep(IDLE_SECONDS)
    idle = (usage_of(host.pid).seconds - before.seconds) / IDLE_SECONDS

    # Their paces differ, as those of people do. Strokes that come together share one board.
    players = [await start("join", url, "--name", f"Bot {number}", "--computer", str(number),
                           "--pace", str(arguments.pace * (1 + number / 37)),
                           out=asyncio.subprocess.DEVNULL)
               for number in range(PLAYERS)]
    strokes = 0
    async for line in host.stdout:
        event = json.loads(line)
        if event["event"] == "stroke":
            last, ended = usage_of(host.pid), time.monotonic()
            if strokes == 0:
                first, began = last, ended
            strokes += 1
    moves, boards, *_ = await asyncio.gather(*watchers)
    for process in host, *players:
        await process.wait()

    busy = last.seconds - first.seconds - idle * (ended - began)
    print(f"{PLAYERS} players, {SPECTATORS} spectators, holes {arguments.holes}: "
          f"{strokes} strokes and {len(boards)} boards in {ended - began:.0f} s")
    print(f"processor, until the first stroke  {first.seconds:8.2f} s")
    print(f"processor, while nothing happens   {100 * idle:8.2f} % of a core")
    print(f"processor, for each stroke         {1000 * busy / (strokes - 1):8.1f} ms")
    print(f"peak memory                        {last.peak_megabytes:8.1f} MB")
    print(f"a stroke, to each Lipout           {sum(moves) / strokes:8.0f} bytes")
    print(f"a board, to each browser           {sum(boards) / len(boards):8.0f} bytes")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("lipout", nargs="?", default="build/lipout")
    parser.add_argument("--holes", default="1-9")
    parser.add_argument("--pace", type=float, default=5.0, help="seconds after each stroke")
    parser.add_argument("--save", action="store_true", help="the host also writes the round's file")
    with tempfile.TemporaryDirectory() as home:
        asyncio.run(measure(parser.parse_args(), home))


if __name__ == "__main__":
    main()

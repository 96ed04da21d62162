#!/usr/bin/python3
"""CPU time a frame on llvmpipe at 1280x720: Lipout at `low` against Neverputt as it ships.

Each game runs in turn on its first tee, in a real window on one Xvfb. CPU time is that of all
its threads, and Mesa's hidden overlay counts its frames, so both are measured in the same way.
Lipout keeps its picture while the camera rests, so turning to aim is measured as well.
"""

import argparse
import contextlib
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

WIDTH, HEIGHT = 1280, 720
NEVERPUTT = "/usr/games/neverputt"
PATIENCE_S = 300.0


@dataclass(frozen=True)
class Game:
    name: str
    command: list[str]
    keys_to_the_tee: list[str]


@dataclass(frozen=True)
class Costs:
    """Milliseconds of CPU time a frame."""

    resting: float
    turning: float


@contextlib.contextmanager
def running(command: list[str], env: dict[str, str]) -> Iterator[subprocess.Popen[bytes]]:
    with subprocess.Popen(
        command, env=env, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
    ) as process:
        try:
            yield process
        finally:
            process.terminate()


class Meter:
    """Reads the frames and the CPU time of a running game."""

    def __init__(self, process: subprocess.Popen[bytes], home: Path) -> None:
        self._process = process
        self._frame_times = home / "frametime_(ms)"

    def frames(self) -> int:
        return self._frame_times.read_bytes().count(b"\n") if self._frame_times.exists() else 0

    def cpu_seconds(self) -> float:
        fields = Path(f"/proc/{self._process.pid}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    def wait(self, frames: int, seconds: float = 0.0) -> int:
        """Waits for at least so many frames and seconds, and returns the frames drawn."""
        first, start = self.frames(), time.monotonic()
        while (drawn := self.frames() - first) < frames or time.monotonic() < start + seconds:
            if self._process.poll() is not None or time.monotonic() > start + PATIENCE_S:
                sys.exit(f"{self._process.args!r} has stopped drawing")
            time.sleep(0.005)
        return drawn

    def milliseconds_a_frame(self, frames: int) -> float:
        self.wait(1)  # Start as a frame does.
        start = self.cpu_seconds()
        drawn = self.wait(frames)
        return 1000.0 * (self.cpu_seconds() - start) / drawn


def environment(display: str, home: Path) -> dict[str, str]:
    """A first start with no sound. Neverputt's settings are its own but for the size."""
    (home / ".neverball").mkdir()
    (home / ".neverball" / "neverballrc").write_text(f"width {WIDTH}\nheight {HEIGHT}\n")
    return {
        "PATH": os.environ["PATH"],
        "DISPLAY": display,
        "HOME": str(home),
        "SDL_AUDIODRIVER": "dummy",
        "ALSOFT_DRIVERS": "null",
        "LIBGL_ALWAYS_SOFTWARE": "1",
        "GALLIUM_DRIVER": "llvmpipe",
        "GALLIUM_HUD": "frametime",
        "GALLIUM_HUD_PERIOD": "0",
        "GALLIUM_HUD_VISIBLE": "false",
        "GALLIUM_HUD_DUMP_DIR": str(home),
    }


def costs_of(game: Game, display: str, frames: int) -> Costs:
    with tempfile.TemporaryDirectory() as folder:
        env = environment(display, Path(folder))

        def xdotool(*words: str) -> None:
            subprocess.run(["xdotool", *words], env=env, check=True)

        with running(game.command, env) as process:
            meter = Meter(process, Path(folder))
            meter.wait(10, 2.0)
            for key in game.keys_to_the_tee:
                xdotool("key", key)
                meter.wait(5, 1.0)
            meter.wait(30, 4.0)
            resting = meter.milliseconds_a_frame(frames)
            turning = []
            for key in ("Left", "Right", "Right", "Left"):
                xdotool("keydown", key)
                meter.wait(2)
                turning.append(meter.milliseconds_a_frame(frames // 4))
                xdotool("keyup", key)
            return Costs(resting, statistics.mean(turning))


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--lipout", default="build/lipout", help="the executable")
    parser.add_argument("--course", default="links")
    parser.add_argument("--quality", default="low")
    parser.add_argument("--frames", type=int, default=60, help="measured in each round")
    parser.add_argument("--rounds", type=int, default=3)
    return parser.parse_args()


def main() -> int:
    options = parse_arguments()
    for program in (options.lipout, NEVERPUTT, "Xvfb", "xdotool"):
        if shutil.which(program) is None:
            sys.exit(f"{program} is missing: see docs/rendering.md")
    play = ["play", options.course, "--quality", options.quality]
    lipout = Game(
        "Lipout", [options.lipout, *play, "--size", f"{WIDTH}x{HEIGHT}", "--seed", "1"], ["Left"]
    )
    neverputt = Game("Neverputt", [NEVERPUTT], ["Return"] * 4)
    server = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset"]
    with running([*server, "-screen", "0", f"{WIDTH}x{HEIGHT}x24"], dict(os.environ)) as xvfb:
        assert xvfb.stdout is not None
        display = ":" + xvfb.stdout.readline().decode().strip()
        rounds = []
        for _ in range(options.rounds):
            costs = {
                game.name: costs_of(game, display, options.frames) for game in (lipout, neverputt)
            }
            for name, cost in costs.items():
                print(f"{name:10} {cost.resting:6.1f} ms resting {cost.turning:6.1f} ms turning")
            rounds.append((costs["Lipout"], costs["Neverputt"]))
    resting = statistics.median(ours.resting / theirs.resting for ours, theirs in rounds)
    turning = statistics.median(ours.turning / theirs.turning for ours, theirs in rounds)
    print(f"Lipout / Neverputt: {resting:.2f} resting, {turning:.2f} turning (target: at most 1)")
    return 0 if max(resting, turning) <= 1.0 else 1


if __name__ == "__main__":
    sys.exit(main())

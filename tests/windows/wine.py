"""Runs Windows programs under Wine, on a display of their own."""

import contextlib
import json
import os
import pathlib
import subprocess
import time
from collections.abc import Callable, Iterator
from typing import Any, TypeVar

T = TypeVar("T")
Word = str | pathlib.Path
PATIENCE = 300  # Seconds, which only a hung program would use up.
DRIVE_C = pathlib.Path(os.environ["WINEPREFIX"]) / "drive_c"


def eventually(look: Callable[[], T | None]) -> T:
    """The first true value that `look` gives."""
    limit = time.monotonic() + PATIENCE
    while not (found := look()):
        if time.monotonic() > limit:
            raise TimeoutError
        time.sleep(0.05)
    return found


@contextlib.contextmanager
def running(*words: Word, **options: Any) -> Iterator["subprocess.Popen[str]"]:
    """A process whose output is piped, and which is ended afterwards."""
    with subprocess.Popen(words, **{"stdin": subprocess.PIPE, "stdout": subprocess.PIPE,
                                    "encoding": "utf-8", **options}) as process:
        try:
            yield process
        finally:
            process.terminate()


def first_line(process: "subprocess.Popen[str]") -> str:
    assert process.stdout
    return process.stdout.readline().strip()


@contextlib.contextmanager
def desktop() -> Iterator[None]:
    """Wine with a display, which it and xdotool then find in the environment."""
    with running("Xvfb", "-displayfd", "1", "-screen", "0", "1280x960x24", "-nolisten", "tcp",
                 "-noreset") as server:
        os.environ["DISPLAY"] = ":" + first_line(server)
        subprocess.run(["wineserver", "--persistent"], check=True)
        # Wine's services would otherwise hold the pipes of the first program open.
        subprocess.run(["wineboot"], stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL,
                       stderr=subprocess.DEVNULL, check=True)
        try:
            yield
        finally:
            subprocess.run(["wineserver", "--kill"], check=True)


def wine(*words: Word, **variables: str) -> "subprocess.CompletedProcess[str]":
    return subprocess.run(["wine", *words], stdin=subprocess.DEVNULL, capture_output=True,
                          encoding="utf-8", errors="replace", timeout=PATIENCE, cwd=DRIVE_C,
                          env=os.environ | variables, check=False)


def windows_path(path: pathlib.Path) -> str:
    return str("C:/" / pathlib.PureWindowsPath(path.relative_to(DRIVE_C)))


def hands(line: str) -> str:
    """What xdotool prints for these words."""
    return subprocess.run(["xdotool", *line.split()], capture_output=True, text=True,
                          check=False).stdout.strip()


def events(log: pathlib.Path, name: str) -> list[dict[str, Any]]:
    """Those of this name among the whole lines of the game's log."""
    lines = log.read_bytes().split(b"\n")[:-1] if log.exists() else []
    return [event for event in map(json.loads, lines) if event["event"] == name]

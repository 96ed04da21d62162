"""Parses each source and header of the program alone, for a unity build hides a missing include.

Usage: check_files.py BUILD_FOLDER

Nearly all of the time goes on the same few headers, so those are precompiled. A file is lent only
a header that it includes itself, and each header is parsed alone too, so nothing is hidden.
"""
import functools
import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

SOURCES = Path(__file__).resolve().parent.parent / "src"
COMPILER = ["clang++-22", "-std=c++20", "-w"]
PRECOMPILED_HEADERS = 20


@functools.cache
def included_by(name: str) -> frozenset[str]:
    """`name` and all that it includes. The headers of other libraries are not opened."""
    path = SOURCES / name
    direct = re.findall(r"^#include <(.+)>", path.read_text(), re.M) if path.is_file() else []
    if "hwy/foreach_target.h" in direct:  # It includes the file again, and must come first.
        return frozenset({name})
    return frozenset({name}).union(*map(included_by, direct))


@functools.cache
def cost_of(header: str) -> int:
    """Roughly how long it takes to parse, where one header of ours takes 1."""
    heavy = {"boost/": 60, "nlohmann/json.hpp": 100, "glm/": 10, "fmt/": 10}
    return sum(next((cost for start, cost in heavy.items() if name.startswith(start)),
                    1 if (SOURCES / name).is_file() else 4) for name in included_by(header))


def lend_headers(files: list[str]) -> dict[str, str]:
    """The header to precompile for each file, of the few that together save the most."""
    users = {header: [name for name in files if name != header and header in included_by(name)]
             for header in files if header.endswith(".hpp")}
    lent: dict[str, str] = {}

    def gain(header: str, name: str) -> int:
        return max(0, cost_of(header) - (cost_of(lent[name]) if name in lent else 0))

    for _ in range(PRECOMPILED_HEADERS):
        best = max(users, key=lambda header: sum(gain(header, name) for name in users[header]))
        lent.update({name: best for name in users[best] if gain(best, name) > 0})
    return lent


def read_build(build: Path) -> tuple[list[str], list[str]]:
    """The sources of src/ that a build compiles, and the flags that any of them takes."""
    sources: set[Path] = set()
    flags: dict[str, None] = {}
    for entry in json.loads((build / "compile_commands.json").read_text()):
        paths = [Path(entry["file"])]
        if "/Unity/" in entry["file"]:
            paths = [Path(name) for name in re.findall(r'#include "(.+)"', paths[0].read_text())]
        if ours := [path for path in paths if path.is_relative_to(SOURCES)]:
            sources.update(ours)
            words = shlex.split(entry["command"].replace("-isystem ", "-isystem"))
            flags.update({word: None for word in words if word.startswith(("-D", "-I", "-isys"))})
    flags.pop("-DNDEBUG", None)
    return sorted(str(path.relative_to(SOURCES)) for path in sources), list(flags)


def main() -> int:
    sources, flags = read_build(Path(sys.argv[1]))
    files = sorted({name for source in sources for name in included_by(source)
                    if (SOURCES / name).is_file()})
    lent = lend_headers(files)

    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor(os.cpu_count()) as pool:
        def precompiled(header: str) -> str:
            return f"{folder}/{header.replace('/', '-')}.pch"

        def compiles(name: str, options: list[str]) -> bool:
            # Through a file that includes it, so that a header's `#pragma once` holds.
            stub = Path(folder, name.replace("/", "-"))
            stub.write_text(f"#include <{name}>\n")
            return subprocess.run([*COMPILER, *flags, *options, stub], check=False).returncode == 0

        def precompile(header: str) -> bool:
            return compiles(header, ["-xc++-header", "-fpch-instantiate-templates",
                                     "-o", precompiled(header)])

        def parse(name: str) -> bool:
            lend = ["-include-pch", precompiled(lent[name])] if name in lent else []
            return compiles(name, ["-xc++", "-fsyntax-only", *lend])

        shared = set(lent.values())
        if not all(pool.map(precompile, shared)):
            return 1
        failures = list(pool.map(parse, sorted(set(files) - shared))).count(False)
    print(f"{len(files) - failures} of {len(files)} files compile alone.")
    return 1 if failures or not files else 0


if __name__ == "__main__":
    sys.exit(main())

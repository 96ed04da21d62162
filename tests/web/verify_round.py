#!/usr/bin/env python3
"""Usage: verify_round.py SITE ROUND...

Does to each round what `lipout replay --verify` does, but in the web version, by dropping it on the
page in headless Chromium. Fails unless every shot is the same, bit for bit.
"""

import sys
from contextlib import ExitStack
from pathlib import Path

from browser import Browser, served


def main(site: Path, rounds: list[Path]) -> bool:
    all_same = True
    with ExitStack() as undo:
        browser = Browser(undo)
        browser.resize(320, 200)
        browser.open(undo.enter_context(served(site)).url)
        for file in rounds:
            browser.drop(file)
            verdict = browser.event("verified")
            print(f"{file}:", verdict.get("problem") or
                  "{same} of {shots} shots are the same, bit for bit".format(**verdict))
            all_same &= "problem" not in verdict and verdict["same"] == verdict["shots"]
    return all_same


if __name__ == "__main__":
    if len(sys.argv) < 3:
        sys.exit(__doc__)
    sys.exit(not main(Path(sys.argv[1]), [Path(name) for name in sys.argv[2:]]))

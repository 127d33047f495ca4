#!/usr/bin/env python3
# SPDX-License-Identifier: GPL-3.0-or-later

"""Times whole reviews by two builds of rowan-cli, in turn and on the same games.

The games are the second program's, between two players of level 4, cut at 60 stones.
"""

import argparse
import itertools
import subprocess
import time
from collections.abc import Iterator

STONES = 60


def call(program: str, rules: str, moves: list[str], *command: str) -> str:
    arguments = [program, *command, "--rules", rules, "--moves", " ".join(moves)]
    return subprocess.run(arguments, check=True, capture_output=True, text=True).stdout


def play_games(program: str, rules: str) -> Iterator[list[str]]:
    for seed in itertools.count(1):
        moves: list[str] = []
        try:
            while len(moves) < STONES:
                moves += call(program, rules, moves, "best", "--level=4", f"--seed={seed}").split()
        except subprocess.CalledProcessError:
            if not moves:
                raise
        else:
            yield moves


def time_review(program: str, rules: str, moves: list[str]) -> float:
    start = time.monotonic()
    call(program, rules, moves, "review", "--json")
    return time.monotonic() - start


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("a")
    parser.add_argument("b")
    parser.add_argument("--rules", default="gomoku")
    parser.add_argument("--games", type=int, default=3)
    options = parser.parse_args()

    totals = [0.0, 0.0]
    for moves in itertools.islice(play_games(options.b, options.rules), options.games):
        a, b = (time_review(program, options.rules, moves) for program in (options.a, options.b))
        totals = [totals[0] + a, totals[1] + b]
        print(f"{a:.1f} s against {b:.1f} s: {a / b:.2f}", flush=True)
    print(f"{options.rules}: {totals[0] / totals[1]:.2f} of the time")


if __name__ == "__main__":
    main()

#!/usr/bin/env python3
# SPDX-License-Identifier: GPL-3.0-or-later
"""Compares the search speed of several builds of rowan-cli, which take turns on each game."""

import argparse
import subprocess

POSITIONS = {
    "connect4": "d1 d2",
    "connect6": "j10 k11 i11",
    "gomoku": "h8 h9 j10 g7",
    "gomoku-exact": "h8 h9 j10 i9 g9 j8",
    "renju": "h8 i9 j6 i7 i8 g8",
}


def measure(program: str, rules: str, time_ms: int) -> float:
    """Returns thousands of nodes a second."""
    command = [program, "best", "--explain", "--rules", rules, "--moves", POSITIONS[rules]]
    command += ["--no-book", "--threads=1", "--seed=1", f"--time-ms={time_ms}"]
    lines = subprocess.check_output(command, text=True).splitlines()
    facts = dict(line.split(" ", 1) for line in lines[1:])
    return int(facts["nodes"]) / int(facts["time-ms"])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("programs", nargs="+")
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--time-ms", type=int, default=300)
    args = parser.parse_args()

    print("Thousands of nodes a second, in the fastest round:", *args.programs)
    for rules in POSITIONS:
        rounds = [[measure(p, rules, args.time_ms) for p in args.programs] for _ in range(args.rounds)]
        # A busy machine only ever slows a round, and may slow the same build each time.
        speeds = [max(column) for column in zip(*rounds)]
        print(f"{rules:13}", *(f"{speed:6.0f}" for speed in speeds), end="  ")
        print(f"the fastest is {max(speeds) / min(speeds) - 1:.0%} ahead of the slowest")


if __name__ == "__main__":
    main()

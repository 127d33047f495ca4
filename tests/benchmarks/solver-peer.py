#!/usr/bin/env python3
# SPDX-License-Identifier: GPL-3.0-or-later
"""Compares the time that two solvers need for the same 7 x 6 positions, taking turns.

Each command must read a position a line (columns from 1; empty for the empty board) and answer at
once with a line that ends in its score. Each keeps one process, and so its table, for a whole set.
"""

import argparse
import os
import shlex
import subprocess
import sys
import time
from pathlib import Path

EMPTY_BOARD = [("", 1)]


class Solver:
    def __init__(self, command):
        self.process = subprocess.Popen(
            shlex.split(command), stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
        )
        self.wall = 0.0

    def solve(self, moves):
        assert self.process.stdin and self.process.stdout
        start = time.monotonic()
        print(moves, file=self.process.stdin, flush=True)
        answer = self.process.stdout.readline()
        self.wall += time.monotonic() - start
        if not answer:
            sys.exit(f"{self.process.args!r} gave no answer for '{moves}'")
        return int(answer.split()[-1])

    def finish(self):
        """Returns the CPU seconds of the whole process, start-up included."""
        assert self.process.stdin
        self.process.stdin.close()
        _, self.process.returncode, usage = os.wait4(self.process.pid, 0)
        return usage.ru_utime + usage.ru_stime


def read_set(name, skip, count):
    if name == "empty":
        return EMPTY_BOARD
    lines = Path(name).read_text(encoding="ascii").splitlines()[skip:][:count]
    return [(moves, int(score)) for moves, score in map(str.split, lines)]


def compare(name, positions, commands):
    ours, peer = map(Solver, commands)
    for number, (moves, score) in enumerate(positions):
        for solver in (ours, peer) if number % 2 else (peer, ours):
            if solver.solve(moves) != score:
                sys.exit(f"{solver.process.args!r} is wrong about '{moves}'")

    our_cpu, peer_cpu = ours.finish(), peer.finish()
    print(
        f"{Path(name).stem}, {len(positions)} positions:"
        f" CPU {our_cpu:.2f} s / {peer_cpu:.2f} s = {our_cpu / peer_cpu:.3f},"
        f" wall {ours.wall:.2f} s / {peer.wall:.2f} s = {ours.wall / peer.wall:.3f}",
        flush=True,
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("ours", help="such as 'rowan-cli solve --no-book --threads 1 --hash-mb 64'")
    parser.add_argument("peer", help="the other solver's command")
    parser.add_argument("sets", nargs="+", help="a file of 'MOVES SCORE' lines, or 'empty'")
    parser.add_argument("--skip", type=int, default=0, help="lines to skip in each file")
    parser.add_argument("--lines", type=int, help="lines to use of each file")
    args = parser.parse_args()
    for name in args.sets:
        compare(name, read_set(name, args.skip, args.lines), (args.ours, args.peer))


if __name__ == "__main__":
    main()

#!/usr/bin/env python3
# SPDX-License-Identifier: GPL-3.0-or-later
"""Plays 7 x 6 games against a fresh `rowan-cli best` for every turn, and reports its waits.

The opponent mixes random moves with perfect ones, in a proportion that differs from game to game.
Every answer must keep the position's exact score, as told by `rowan-cli solve`.
"""

import argparse
import json
import random
import subprocess
import sys
import time

COLUMNS, ROWS = 7, 6
PROMPT_SECONDS = 0.5


class Table:
    def __init__(self, program, options, seed):
        self.program, self.options = program, options
        self.random = random.Random(seed)
        self.waits = []
        self.judge = subprocess.Popen(
            [program, "solve", "--hash-mb", "1024"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )

    def run(self, command, moves, *options):
        call = [self.program, command, "--rules", "connect4", "--moves", moves, *options]
        return subprocess.run(call, check=True, capture_output=True, text=True).stdout

    def solve(self, moves):
        assert self.judge.stdin and self.judge.stdout
        print(moves, file=self.judge.stdin, flush=True)
        return int(self.judge.stdout.readline().split()[-1])

    def result(self, moves):
        return json.loads(self.run("show", moves, "--json"))["result"]

    def score_last_move(self, moves):
        result = self.result(moves)
        if result == "unfinished":
            return -self.solve(moves)
        return 0 if result == "draw" else (COLUMNS * ROWS + 2 - len(moves)) // 2

    def perfect_move(self, moves):
        seed = str(self.random.randrange(1 << 30))
        start = time.monotonic()
        cell = self.run("best", moves, "--seed", seed, *self.options)
        self.waits.append((time.monotonic() - start, moves))
        move = str(ord(cell[0]) - ord("a") + 1)
        if self.score_last_move(moves + move) != self.solve(moves):
            sys.exit(f"After '{moves}' with seed {seed}, column {move} is not best")
        return move

    def random_move(self, moves):
        return self.random.choice([c for c in "1234567" if moves.count(c) < ROWS])

    def play(self, side):
        carelessness = self.random.choice([0.1, 0.3, 0.6, 1])
        moves = ""
        while self.result(moves) == "unfinished":
            if len(moves) % 2 != side and self.random.random() < carelessness:
                moves += self.random_move(moves)
            else:
                moves += self.perfect_move(moves)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", help="the path of rowan-cli")
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--threads", help="passed on to `best`")
    args = parser.parse_args()

    table = Table(args.program, ["--threads", args.threads] if args.threads else [], args.seed)
    for game in range(args.games):
        table.play(game % 2)
    table.judge.communicate()

    waits = sorted(table.waits)
    slow = sum(wait >= PROMPT_SECONDS for wait, _ in waits)
    print(
        f"{args.games} games, {len(waits)} turns, all best: median {waits[len(waits) // 2][0]:.3f} s,"
        f" 99% within {waits[len(waits) * 99 // 100][0]:.3f} s, {slow} over {PROMPT_SECONDS} s,"
        f" longest {waits[-1][0]:.3f} s after '{waits[-1][1]}'"
    )


if __name__ == "__main__":
    main()

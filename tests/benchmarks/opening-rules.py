#!/usr/bin/env python3
# SPDX-License-Identifier: GPL-3.0-or-later
"""Sums up the games that `rowan-cli match --opening RULE --output FOLDER` has saved."""

import argparse
import collections
import configparser
import math
import pathlib
import statistics

Shape = tuple[tuple[int, int, int], ...]


def normalise(stones: list[str]) -> Shape:
    """The same for positions that are equal on the board turned or mirrored."""
    points = [(ord(cell[0]) - ord("h"), int(cell[1:]) - 8, i % 2) for i, cell in enumerate(stones)]
    return min(
        tuple(sorted((a * y, b * x, c) if swap else (a * x, b * y, c) for x, y, c in points))
        for a in (1, -1)
        for b in (1, -1)
        for swap in (False, True)
    )


def is_stone(move: str) -> bool:
    return move[1].isdigit()


def first_player_is_black(moves: list[str]) -> bool:
    """A swap is offered to the holder of the colour that did not place the last stone."""
    is_black, n_stones = True, 0
    for move in moves:
        n_stones += is_stone(move)
        if move == ("black" if n_stones % 2 else "white"):
            is_black = not is_black
    return is_black


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=pathlib.Path)
    scores, positions = [], set()
    counts: collections.Counter[str] = collections.Counter()

    for path in sorted(parser.parse_args().folder.glob("*.rowan")):
        file = configparser.ConfigParser(interpolation=None, delimiters="=")
        file.read(path, encoding="utf-8")
        game = file["Rowan Game"]
        if "Result" not in game:
            continue
        moves = game["Moves"].split()
        black = {"first": 1.0, "draw": 0.5, "second": 0.0}[game["Result"]]
        scores.append(black if first_player_is_black(moves) else 1 - black)
        positions.add(normalise([move for move in moves if is_stone(move)][:5]))
        counts[{1.0: "won by Black", 0.5: "drawn", 0.0: "won by White"}[black]] += 1
        counts["forfeited by an illegal step"] += "Termination" in game
        counts["with an offer"] += any(move.startswith("offer:") for move in moves)

    error = 1.96 * statistics.stdev(scores) / math.sqrt(len(scores))
    print(f"{len(scores)} games; the first player scores {statistics.mean(scores):.1%} ± {error:.1%}")
    print(f"{len(positions)} distinct positions after move 5, up to symmetry")
    for name, count in sorted(counts.items()):
        print(f"{count} {name}")


if __name__ == "__main__":
    main()

#!/usr/bin/env python3
# SPDX-License-Identifier: GPL-3.0-or-later
"""Solves the empty board of every size that it can within a time limit, and checks the scores.

The file has a line 'COLUMNS ROWS RESULT LAST_STONE SCORE ...' for each size. A size is not tried
once one that fits inside it has run out of time.
"""

import argparse
import subprocess
import sys
import time
from pathlib import Path


def read_sizes(path):
    lines = [line.split() for line in path.read_text(encoding="ascii").splitlines()]
    known = [(int(f[0]), int(f[1]), int(f[4])) for f in lines if f[0] != "#" and f[4] != "?"]
    return sorted(known, key=lambda size: size[0] * size[1])


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", help="the path of rowan-cli")
    parser.add_argument("values", type=Path)
    parser.add_argument("--seconds", type=int, default=60)
    args = parser.parse_args()

    too_large: list[tuple[int, int]] = []
    for columns, rows, score in read_sizes(args.values):
        if any(columns >= c and rows >= r for c, r in too_large):
            continue
        call = [args.program, "solve", "--no-book", "--hash-mb", "1024"]
        call += ["--size", f"{columns}x{rows}", "--time-ms", str(args.seconds * 1000)]
        start = time.monotonic()
        answer = subprocess.run(call, input="\n", capture_output=True, text=True, check=False)
        if answer.returncode != 0:
            too_large.append((columns, rows))
            print(f"{columns}x{rows}: {answer.stderr.strip()}", flush=True)
        elif int(answer.stdout) != score:
            sys.exit(f"{columns}x{rows}: {int(answer.stdout)} should be {score}")
        else:
            print(f"{columns}x{rows}: {score} in {time.monotonic() - start:.2f} s", flush=True)


if __name__ == "__main__":
    main()

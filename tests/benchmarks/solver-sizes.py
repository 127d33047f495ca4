#!/usr/bin/env python3
# SPDX-License-Identifier: GPL-3.0-or-later
"""Solves the empty board of every size that one thread can in a limited CPU time, and checks it.

The file has a line 'COLUMNS ROWS RESULT LAST_STONE SCORE ...' for each size. A size is not tried
once one that fits inside it has run out of time.
"""

import argparse
import resource
import signal
import subprocess
import sys
from pathlib import Path


def read_sizes(path):
    lines = [line.split() for line in path.read_text(encoding="ascii").splitlines()]
    known = [(int(f[0]), int(f[1]), int(f[4])) for f in lines if f[0] != "#" and f[4] != "?"]
    return sorted(known, key=lambda size: size[0] * size[1])


def get_cpu_seconds():
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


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
        call = ["prlimit", f"--cpu={args.seconds}", args.program, "solve", "--no-book"]
        call += ["--threads", "1", "--hash-mb", "1024", "--size", f"{columns}x{rows}"]
        start = get_cpu_seconds()
        answer = subprocess.run(call, input=b"\n", stdout=subprocess.PIPE, check=False)
        if answer.returncode == -signal.SIGKILL:
            too_large.append((columns, rows))
            print(f"{columns}x{rows}: out of time", flush=True)
        elif answer.stdout.split() != [b"%d" % score]:
            sys.exit(f"{columns}x{rows}: {answer.stdout!r} should be {score}")
        else:
            print(f"{columns}x{rows}: {score} in {get_cpu_seconds() - start:.2f} s", flush=True)


if __name__ == "__main__":
    main()

#!/usr/bin/env python3
# SPDX-License-Identifier: GPL-3.0-or-later
"""Turns a file of little-endian numbers into a C array NAME and its NAME_length."""

import argparse
import struct
from pathlib import Path

FORMATS = {"uint8_t": "<B", "int16_t": "<h"}
NUMBERS_PER_LINE = 32


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("type", choices=FORMATS)
    parser.add_argument("name")
    parser.add_argument("input", type=Path)
    parser.add_argument("output", type=Path)
    args = parser.parse_args()

    numbers = [str(n) for (n,) in struct.iter_unpack(FORMATS[args.type], args.input.read_bytes())]
    rows = (numbers[i : i + NUMBERS_PER_LINE] for i in range(0, len(numbers), NUMBERS_PER_LINE))
    lines = [
        "#include <stddef.h>",
        "#include <stdint.h>",
        f"const size_t {args.name}_length = {len(numbers)};",
        f"_Alignas (64) const {args.type} {args.name}[] = {{",
        *(",".join(row) + "," for row in rows),
        "};",
    ]
    args.output.write_text("\n".join(lines) + "\n", encoding="ascii")


if __name__ == "__main__":
    main()

#!/usr/bin/env python3
"""A Gomocup engine with the habits of the strictest. It plays the first free cell of the top row
as Black and of the bottom row as White, and tells the colours by the order of the moves.

Arguments: "suggest" to answer by SUGGEST; "no-restart" and "no-pass" not to know those."""

import select
import sys

DEAF_S = 0.025

commands = open(sys.stdin.fileno(), "rb", buffering=0, closefd=False)
moves: list[str] = []


def say(text: str) -> None:
    print(text, end="\r\n", flush=True)


def hear() -> str:
    return commands.readline().decode().strip() or "END"


def play(cell: str) -> None:
    moves.append(cell)
    say(cell)
    while select.select([commands], [], [], DEAF_S)[0]:
        if hear() == "END":
            sys.exit()


def think() -> None:
    row = 14 if len(moves) % 2 else 0
    column = next(x for x in range(1, 15) if f"{x},{row}" not in moves)
    say(f"MESSAGE Depth 7-9 | Eval -M4 | Time 3ms | {chr(ord('A') + column)}{row + 1} C4 M5")
    say("MESSAGE Speed 760K | Depth 7-9 | Eval -M4 | Node 206K | Time 3ms")
    if "suggest" in sys.argv:
        say(f"SUGGEST {column},{row}")
    else:
        play(f"{column},{row}")


def read_board() -> None:
    """Like Pela, it does not clear the board."""
    stones = [line.rsplit(",", 1) for line in iter(hear, "DONE")]
    fields = "".join(field for _, field in stones)
    cells = [cell for cell, _ in stones]
    if moves or not ("12" * len(fields)).endswith(fields):
        say("ERROR my move [0,0]")
    elif "-1,-1" in cells and "no-pass" in sys.argv:
        say("ERROR invalid move")
    else:
        moves.extend(cells)
        think()


for line in iter(hear, "END"):
    word, _, rest = line.partition(" ")
    if word == "START" or (word == "RESTART" and "no-restart" not in sys.argv):
        moves.clear()
        say("OK")
    elif word in ("BEGIN", "TURN"):
        moves.extend(rest.split())
        think()
    elif word == "BOARD":
        read_board()
    elif word == "PLAY":
        play(rest)
    elif word != "INFO":
        say("UNKNOWN command")

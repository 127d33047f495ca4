"""Where the checks of the whole project find its files."""

import re
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2]
APP_ID = "io.github.rowan_game.Rowan"

_STRING_OR_COMMENT = re.compile(r'''"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|(/\*.*?\*/|//[^\n]*)''', re.S)


def files(folder, *suffixes):
    """The files below a folder with one of the suffixes, relative to the top of the project."""
    found = (path for path in (SOURCE / folder).rglob("*") if path.name.endswith(suffixes))
    return sorted(path.relative_to(SOURCE) for path in found)


def read(path):
    return (SOURCE / path).read_text(encoding="utf-8")


def without_comments(code):
    """C code less its comments, with the same line numbers."""
    return _STRING_OR_COMMENT.sub(lambda m: "\n" * m[1].count("\n") if m[1] else m[0], code)

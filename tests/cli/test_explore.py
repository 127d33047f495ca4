"""games --add and explore."""

import collections
import json
import random
import shutil
import signal
import subprocess
import unittest

import terminal

ANN = "(;GM[4]SZ[15]RU[renju]PB[Ann]PW[Bob]EV[Cup]RE[B+R];B[hh];W[hg];B[jf])\n"
CAT = "(;GM[4]SZ[15]RU[renju]PB[Cat]PW[Dan]RE[0];B[hh];W[ih]C[Calm.](;B[jj])(;B[aa]))\n"
EVE = "(;GM[4]SZ[15]RU[renju]PB[Eve]PW[Ann]RE[W+T];B[hh];W[ig])\n"
RESULTS = {"first": "B+", "second": "W+", "draws": "0", None: "?"}


def name(cell):
    return f"{chr(ord('a') + cell[0])}{cell[1] + 1}"


class Rules:
    """A referee and a counter that share nothing with the program."""

    def __init__(self, columns, rows, length, gravity, stones):
        self.columns, self.rows, self.length = columns, rows, length
        self.gravity, self.stones = gravity, stones
        self.options = ["--rules", "gomoku", "--size", f"{columns}x{rows}", "--win-length", length]
        self.options += ["--stones", f"1,{stones}"] + ["--gravity"] * gravity

    def side(self, index):
        return (index + self.stones - 1) // self.stones % 2

    def images(self, cell):
        x, y = cell
        found = [(x, y), (self.columns - 1 - x, y)]
        if not self.gravity:
            found += [(a, self.rows - 1 - b) for a, b in found]
            found += [(b, a) for a, b in found if self.columns == self.rows]
        return found

    def shape(self, cells, turn=()):
        """The same for all orientations and orders."""
        marked = [(cell, self.side(i)) for i, cell in enumerate(cells)] + [(c, 2) for c in turn]
        return min(
            tuple(sorted((self.images(cell)[way], side) for cell, side in marked))
            for way in range(len(self.images((0, 0))))
        )

    def has_won(self, cells):
        own = {cell for i, cell in enumerate(cells) if self.side(i) == self.side(len(cells) - 1)}
        return any(
            all((x + i * dx, y + i * dy) in own for i in range(self.length))
            for x, y in own
            for dx, dy in ((1, 0), (0, 1), (1, 1), (1, -1))
        )

    def play(self, dice):
        """Some games end on the board, and the others as their file says."""
        cells = []
        for _ in range(dice.randrange(1, 2 * self.columns * self.rows)):
            free = [(x, y) for x in range(self.columns) for y in range(self.rows)]
            free = [cell for cell in free if cell not in cells]
            free = [(x, y) for x, y in free if not self.gravity or (x, y - 1) not in free]
            cells.append(dice.choice(free))
            if self.has_won(cells):
                return cells, ("first", "second")[self.side(len(cells) - 1)]
            if len(cells) == self.columns * self.rows:
                return cells, "draws"
        return cells, dice.choice(list(RESULTS))

    def write(self, number, cells, result):
        moves = "".join(
            f";{'BW'[self.side(i)]}[{chr(97 + x)}{chr(96 + self.rows - y)}]"
            for i, (x, y) in enumerate(cells)
        )
        return f"(;GM[4]PB[P{number}]RE[{RESULTS[result]}]{moves})\n"

    def count(self, games, position):
        depth, shape = len(position), self.shape(position)
        end = next(i for i in range(depth, depth + 4) if self.side(i) != self.side(depth))
        rows: dict = collections.defaultdict(collections.Counter)
        total = 0
        for cells, result in games:
            if len(cells) >= depth and self.shape(cells[:depth]) == shape:
                total += 1
                if len(cells) > depth:
                    rows[self.shape(cells[:depth], cells[depth:end])].update(["games", result])
        return total, {
            turn: [row[key] for key in ("games", "first", "second", "draws")]
            for turn, row in rows.items()
        }


class LibraryTest(terminal.TerminalTest):
    def add(self, file, text, *options, status=0, encoding="utf-8"):
        (self.folder / file).write_text(text, encoding=encoding)
        done = self.call("games", "--add", file, "--json", *options, status=status)
        return json.loads(done.stdout)

    def explore(self, moves, *options):
        options = options if "--rules" in options else ("--rules", "renju", *options)
        return json.loads(self.call("explore", "--json", "--moves", moves, *options).stdout)

    def firsts(self, *options):
        return sorted(game["players"]["first"]["name"] for game in self.games(*options))


class Explore(LibraryTest):
    def compare(self, rules, games, cells):
        found = self.explore(" ".join(map(name, cells)), *rules.options)
        rows = {}
        for row in found["next"]:
            turn = [(ord(cell[0]) - ord("a"), int(cell[1:]) - 1) for cell in row["cells"]]
            rows[rules.shape(cells, turn)] = [row[k] for k in ("games", "first", "second", "draws")]
        self.assertEqual(len(rows), len(found["next"]))
        self.assertEqual((found["games"], rows), rules.count(games, cells))

    def test_counts_equal_a_naive_count(self):
        dice = random.Random(1)
        kinds = [(3, 3, 3, False, 1), (4, 3, 3, False, 1), (4, 4, 4, False, 2)]
        kinds += [(4, 4, 4, True, 1), (5, 4, 4, True, 2), (7, 6, 7, True, 1)]
        for kind in kinds:
            rules = Rules(*kind)
            games = [rules.play(dice) for _ in range(150)]
            texts = [rules.write(i, *game) for i, game in enumerate(games)]
            for file, part in (("a.sgf", texts[:1]), ("b.sgf", texts[1:20]), ("c.sgf", texts[20:])):
                self.assertEqual(self.add(file, "".join(part), *rules.options)["added"], len(part))

            longest = max((cells for cells, _ in games), key=len)
            positions = [dice.choice(games)[0][:depth] for depth in (0, 1, 1, 2, 2, 3, 3, 4, 5, 6)]
            for cells in [*positions, longest[:-1], longest]:
                way = dice.randrange(len(rules.images((0, 0))))
                with self.subTest(kind=kind, cells=cells, way=way):
                    self.compare(rules, games, [rules.images(cell)[way] for cell in cells])

    def test_ignores_the_opening_rule_and_counts_own_games_apart(self):
        self.library.mkdir(parents=True)
        (self.library / "own.rowan").write_text(
            "[Rowan Game]\nVersion=1\nRules=gomoku\nOpening=swap2\nMoves=h8 h9 j10 black g8\n"
        )
        self.add("a.sgf", ANN.replace("renju", "gomoku") + EVE)
        gomoku = ("--rules", "gomoku")
        self.assertEqual(self.explore("j6 i8 h8", *gomoku)["games"], 2)
        own = self.explore("j6 i8 h8", *gomoku, "--own", "--list", 5)
        self.assertEqual([row["cells"] for row in own["next"]], [["h9"]])
        self.assertEqual([game["file"] for game in own["listed"]], [str(self.library / "own.rowan")])

    def test_equal_moves_share_a_row(self):
        self.add("a.sgf", ANN + CAT + EVE)
        rows = self.explore("h8")["next"]
        self.assertEqual([(row["games"], row["cells"]) for row in rows], [(2, ["g8"]), (1, ["g7"])])
        self.assertEqual(rows[0]["equal"], ["h7", "h9", "i8"])

    def test_the_index_is_only_a_cache(self):
        self.add("a.sgf", ANN + CAT + EVE)
        expected = (self.explore("h8", "--list", 3), self.games())
        index = next((self.folder / ".cache" / "rowan").glob("*.sqlite"))
        sound = index.read_bytes()
        dice = random.Random(1)
        used = [i for i, byte in enumerate(sound) if byte != 0 and i > 4096]
        for _ in range(15):
            spoilt = bytearray(sound)
            spoilt[dice.choice(used)] ^= 1 << dice.randrange(8)
            index.write_bytes(spoilt)
            self.assertEqual((self.explore("h8", "--list", 3), self.games()), expected)
        shutil.rmtree(index.parent)
        self.assertEqual((self.explore("h8", "--list", 3), self.games()), expected)
        (self.library / "a.sgf").unlink()
        self.assertEqual(self.explore("h8")["games"], 0)


class Add(LibraryTest):
    def test_adds_each_game_once_in_any_format(self):
        self.assertEqual(self.add("a.sgf", ANN + CAT + ANN), {"added": 2, "known": 1, "unreadable": 0})
        self.call("convert", "a.sgf", "--game", 2, "--output", "cat.rowan")
        self.assertIn("1 was there already", self.call("games", "--add", "cat.rowan").stdout)
        self.assertEqual(self.add("a.sgf", CAT + EVE)["added"], 1)
        self.assertEqual(self.add("b.sgf", ANN.replace("Bob", "Bea"))["added"], 1)
        self.assertEqual(self.firsts(), ["Ann", "Ann", "Cat", "Eve"])
        self.assertEqual(self.firsts("--search", "ann cup"), ["Ann", "Ann"])
        for game in self.games():
            shown = self.show(game["file"], "--game", game["game"])
            self.assertEqual((shown["players"], shown["moves"]), (game["players"], game["moves"]))
        self.assertEqual(self.show(self.library / "a.sgf", "--game", 2)["nodes"], 4)

    def test_reads_the_chosen_encoding(self):
        text = ANN.replace("Ann", "Аня") + EVE
        self.add("a.sgf", text, "--encoding", "CP1251", encoding="cp1251")
        self.assertEqual(self.firsts(), ["Eve", "Аня"])

    def test_goes_on_after_what_cannot_be_read(self):
        (self.folder / "a.sgf").write_text(ANN + "(;GM[3];B[aa])" + EVE)
        done = self.call("games", "--add", "missing.sgf", "a.sgf", status=1)
        self.assertIn("missing.sgf", done.stderr)
        self.assertIn("Game 2", done.stderr)
        self.assertEqual(self.firsts(), ["Ann", "Eve"])

    def test_an_interrupted_addition_leaves_a_sound_library(self):
        self.add("a.sgf", CAT + EVE)
        text = "".join(ANN.replace("Bob", f"P{i}") for i in range(2000))
        (self.folder / "many.sgf").write_text(text)
        call = [str(terminal.PROGRAMS / "rowan-cli"), "games", "--add", "many.sgf"]
        for seconds in (0.01, 0.03, 0.06, 0.1, 0.2):
            with subprocess.Popen(
                call, cwd=self.folder, env=self.environment, stdout=subprocess.DEVNULL
            ) as adding:
                try:
                    adding.wait(seconds)
                except subprocess.TimeoutExpired:
                    adding.send_signal(signal.SIGKILL)
            self.assertIn(self.explore("h8")["games"], (2, 2002))
        self.add("many.sgf", text)
        self.assertEqual(self.explore("h8")["games"], 2002)
        self.assertEqual(sorted(f.name for f in self.library.iterdir()), ["a.sgf", "many.sgf"])

    def test_refuses(self):
        self.call("games", "--add", status=2)
        self.call("games", "a.sgf", status=2)
        self.call("games", "--add", "a.sgf", "--encoding", "nonesuch", status=2)


if __name__ == "__main__":
    unittest.main()

"""review and puzzles."""

import json
import random
import unittest

import terminal


def sign(number):
    return (number > 0) - (number < 0)


def has_four(cells):
    steps = [(1, 0), (0, 1), (1, 1), (1, -1)]
    return any(all((x + i * dx, y + i * dy) in cells for i in range(4)) for x, y in cells for dx, dy in steps)


def random_game(seed):
    """The columns of a whole game, and its result for the last mover."""
    rand = random.Random(seed)
    columns = ""
    stones: list[set[tuple[int, int]]] = [set(), set()]
    while len(columns) < 42:
        column = rand.choice([column for column in "1234567" if columns.count(column) < 6])
        own = stones[len(columns) % 2]
        own.add((int(column), columns.count(column)))
        columns += column
        if has_four(own):
            return columns, 1
    return columns, 0


def to_file(columns, set_up):
    """A saved game whose first stones are set up, and so are not graded."""
    cells = [f"{'abcdefg'[int(column) - 1]}{columns[:n].count(column) + 1}" for n, column in enumerate(columns)]
    return (
        f"[Rowan Game]\nRules=connect4\nSetUpFirst={' '.join(cells[0:set_up:2])}\n"
        f"SetUpSecond={' '.join(cells[1:set_up:2])}\nMoves={' '.join(cells[set_up:])}\n"
    )


class Endings(terminal.TerminalTest):
    GAMES = 12
    SET_UP = 14

    def test_blunders_are_what_solve_says(self):
        grades: set[str] = set()
        for columns, result in map(random_game, range(self.GAMES)):
            if len(columns) <= self.SET_UP:
                continue
            positions = "".join(columns[:n] + "\n" for n in range(self.SET_UP, len(columns)))
            lines = self.call("solve", text=positions).stdout.splitlines()
            scores = [sign(int(line.split()[-1])) for line in lines] + [-result]
            worsened = [-after < before for before, after in zip(scores, scores[1:])]
            turns = json.loads(self.call("review", "--json", "-", text=to_file(columns, self.SET_UP)).stdout)["turns"]
            self.assertEqual([turn["grade"] == "blunder" for turn in turns], worsened, columns)
            self.assertEqual([sign(turn["best_score"]["value"]) for turn in turns], scores[:-1], columns)
            grades.update(turn["grade"] for turn in turns)
        self.assertLessEqual({"best", "blunder"}, grades)


class WholeGames(Endings):
    """For the slow suite."""

    GAMES = 20
    SET_UP = 0


class Review(terminal.TerminalTest):
    def review(self, rules, moves):
        return json.loads(self.call("review", "--json", "--rules", *rules.split(), "--moves", moves).stdout)

    def check_forced_loss(self, rules, moves, number, winner):
        review = self.review(rules, moves)
        turn = review["turns"][number - 1]
        before = [cell for earlier in review["turns"][: number - 1] for cell in earlier["cells"]]
        self.assertEqual((turn["grade"], review["deciding_turn"]), ("blunder", number))
        self.assertNotEqual(sorted(turn["best"]), sorted(turn["cells"]))
        self.assertEqual(self.show("--rules", *rules.split(), "--moves", " ".join(before + turn["line"]))["result"], winner)

    def test_ignoring_a_three(self):
        self.check_forced_loss("gomoku", "h8 h9 i8 i9 j8 a1", 6, "first")

    def test_white_is_not_lost_from_the_start(self):
        for rules in ["gomoku", "gomoku-exact", "renju"]:
            for turn in self.review(rules, "h8 h9 i9 g7")["turns"]:
                self.assertGreater(turn["best_score"]["value"], -800)

    def test_ignoring_a_four(self):
        self.check_forced_loss("connect6", "j10 j11 k9 k10 l10 i11 k11 m10 a1 a19 s19", 6, "first")

    def test_forbidden_stone(self):
        self.check_forced_loss("renju", "h8 i9 g8 a1 f7 a15 f6 o1 f8", 9, "second")

    def test_unfinished_turn_and_empty_board(self):
        turns = self.review("connect6 --size 4x4 --win-length 4", "b2 c3")["turns"]
        self.assertEqual([turn["cells"] for turn in turns], [["b2"], ["c3"]])
        self.assertEqual(self.review("gomoku", ""), {"turns": [], "deciding_turn": None, "moments": []})

    def test_text(self):
        text = self.call("review", "--rules", "tictactoe", "--moves", "b2 b1 a1 c3 a3 a2 c1").stdout
        self.assertIn("2. Ring b1??: Blunder (Loss in 3)\n     This turns a draw into a loss.", text)
        self.assertIn("Turn 2 decided the game.\n", text)
        self.assertIn("Turn 2: Ring gave Cross a way to win.\n", text)

    def test_moments(self):
        review = self.review("connect4", "d1 a1 a2 a3 g1 f1 a4 a5 g2 e1 b1 e2 b2 e3 a6 e4")
        first = review["moments"][0]
        self.assertEqual((first["turn"], first["side"], first["kind"]), (15, "first", "missed-block"))
        self.assertEqual((first["cells"], first["pattern"]), (["e4"], ["e1", "e2", "e3", "e4"]))
        self.assertEqual(first["text"], "Yellow had three in a row. Playing e4 stops it.")


class Puzzles(terminal.TerminalTest):
    def puzzles(self, *arguments):
        return json.loads(self.call("puzzles", "--json", *arguments).stdout)

    def test_lists(self):
        everything = []
        for rules, stones in ("connect4", 1), ("connect6", 2), ("gomoku", 1), ("renju", 1):
            puzzles = self.puzzles("--rules", rules)
            self.assertGreaterEqual(len(puzzles), 100)
            self.assertEqual({len(answer) for puzzle in puzzles for answer in puzzle["answers"]}, {stones})
            moves = " ".join(puzzles[-1]["moves"] + puzzles[-1]["answers"][0])
            self.assertEqual(self.show("--rules", rules, "--moves", moves)["result"], "unfinished")
            everything += puzzles
        self.assertEqual(self.puzzles(), everything)
        self.assertEqual(len(self.call("puzzles").stdout.splitlines()), len(everything))

    def test_all(self):
        for rules in "connect4", "connect6", "gomoku", "renju":
            wins, everything = self.puzzles("--rules", rules), self.puzzles("--all", "--rules", rules)
            self.assertEqual({puzzle["kind"] for puzzle in wins}, {"win"})
            self.assertEqual(everything[: len(wins)], wins)
            self.assertEqual({puzzle["kind"] for puzzle in everything[len(wins) :]}, {"win-in-one", "block", "defend"})
            self.assertEqual([puzzle["number"] for puzzle in everything], list(range(1, len(everything) + 1)))
        self.assertIn(": stop a win in 2 turns after ", self.call("puzzles", "--all").stdout)

    def test_other_rules_have_none(self):
        self.assertEqual(self.puzzles("--rules", "tictactoe"), [])
        self.assertEqual(self.puzzles("--rules", "gomoku", "--size", "9x9"), [])
        self.call("puzzles", "--rules", "chess", status=2)


if __name__ == "__main__":
    unittest.main(defaultTest=["Endings", "Review", "Puzzles"])

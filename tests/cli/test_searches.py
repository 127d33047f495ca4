"""best, analyse, prove, solve, count and bench."""

import json
import signal
import subprocess
import time
import unittest

import terminal

TICTACTOE = ("--rules", "tictactoe")


def catches_interrupts(status):
    status.seek(0)
    caught = next(line for line in status.read().splitlines() if line.startswith("SigCgt:"))
    return int(caught.split()[1], 16) & 1 << signal.SIGINT - 1


class Best(terminal.TerminalTest):
    def test_prints_the_rest_of_the_turn(self):
        for moves, stones in (("j10", 2), ("j10 k11", 1)):
            done = self.call("best", "--rules", "connect6", "--moves", moves, "--time-ms", 0)
            self.assertEqual(len(done.stdout.split()), stones)
            self.assertEqual(done.stdout.count("\n"), 1)

    def test_a_seed_repeats(self):
        call = ("best", "--rules", "gomoku", "--moves", "h8", "--level", 3, "--seed", 7)
        self.assertEqual(len({self.call(*call).stdout for _ in range(4)}), 1)

    def test_explains(self):
        lines = self.call("best", *TICTACTOE, "--moves", "a1 b1 a2 b2", "--explain").stdout
        self.assertEqual(
            lines.splitlines()[:4], ["a3", "reason That makes three in a row and wins.", "score exact 3", "line a3"]
        )

    def test_owns_up_to_an_estimate(self):
        done = self.call(
            "best", "--rules", "connect4", "--size", "10x9", "--moves", "", "--time-ms", 20
        )
        self.assertIn("estimate", done.stderr)

    def test_refuses(self):
        done = self.call("best", *TICTACTOE, "--moves", "a1 b1 a2 b2 a3", status=1)
        self.assertIn("over", done.stderr)
        self.call("best", *TICTACTOE, "--moves", "", "--level", 9, status=2)


class Analyse(terminal.TerminalTest):
    def analyse(self, *arguments):
        return json.loads(self.call("analyse", "--json", *arguments).stdout)

    def test_ranks_exact_scores(self):
        lines = self.analyse(*TICTACTOE, "--moves", "a1 b1 a2 b2", "--lines", 10)["lines"]
        self.assertEqual([line["chances"] for line in lines], [100, 50, 0, 0, 0])
        self.assertEqual([line["cells"] for line in lines[:2]], [["a3"], ["b3"]])
        self.assertEqual(lines[0]["score"], {"kind": "exact", "value": 3, "turns": 1})

    def test_gives_as_many_legal_lines_as_asked(self):
        for rules, moves, count in (("renju", "h8 h9 j10", 10), ("connect6", "j10", 4)):
            game = ("--rules", rules, "--moves")
            lines = self.analyse(*game, moves, "--lines", count, "--time-ms", 1000)["lines"]
            self.assertEqual(len({frozenset(line["cells"]) for line in lines}), count)
            self.show(*game, " ".join([moves, *lines[-1]["line"]]))

    def test_answers_when_interrupted(self):
        call = ["analyse", "--rules", "gomoku", "--moves", "h8 a1 o15 h9", "--until-stopped"]
        with subprocess.Popen(
            [terminal.PROGRAMS / "rowan-cli", *call], stdout=subprocess.PIPE, env=self.environment
        ) as search:
            with open(f"/proc/{search.pid}/status", encoding="ascii") as status:
                while search.poll() is None and not catches_interrupts(status):
                    time.sleep(0.01)
            search.send_signal(signal.SIGINT)
            self.assertIn(b"Best for Black", search.communicate()[0])
        self.assertEqual(search.returncode, 0)

    def test_asks_another_engine(self):
        engine = f"gomocup:{terminal.PROGRAMS / 'pbrain-rowan'}"
        moves = "h8 a1 h9 a3 h10 a5 h11 h7"
        found = self.analyse("--rules", "gomoku", "--moves", moves, "--engine", engine)
        self.assertEqual(found["lines"][0]["cells"], ["h12"])

    def test_a_review_asks_another_engine(self):
        game = ("--rules", "gomoku", "--moves", "h8 a1 h9 a3 h10 a5 h11 a7 h12", "--json")
        self.call("review", *game, "--engine", "gomocup:false", status=1)

    def test_refuses(self):
        self.call("analyse", *TICTACTOE, "--moves", "a1 b1 a2 b2 a3", status=1)
        for wrong in (("--lines", 0), ("--lines", 11), ("--engine", "x")):
            self.call("analyse", *TICTACTOE, "--moves", "", *wrong, status=2)


class Prove(terminal.TerminalTest):
    def prove(self, moves, *arguments):
        done = self.call("prove", "--rules", "gomoku", "--moves", moves, "--json", *arguments)
        return json.loads(done.stdout)

    def test_tells_fours_from_threats(self):
        moves = "h8 a1 i8 a5 j9 o1 j10 o5"
        self.assertEqual(self.prove(moves, "--by", "fours")["result"], "none")
        found = self.prove(moves, "--by", "threats")
        self.assertEqual(found["result"], "win")
        end = self.show("--rules", "gomoku", "--moves", " ".join([moves, *found["line"]]))
        self.assertEqual(end["result"], "first")
        self.assertEqual(found["turns"], (len(found["line"]) + 1) // 2)

    def test_asks_for_the_other_side(self):
        moves = "h8 a1 h9 a5 h10"
        self.assertEqual(self.prove(moves, "--by", "fours")["result"], "none")
        self.assertEqual(self.prove(moves, "--by", "fours", "--side", "first")["turns"], 2)

    def test_tells_when_time_ran_out(self):
        found = self.prove("h8 i9 i7 g9 h9 h10 j8 i8", "--time-ms", 0)
        self.assertEqual((found["result"], found["line"]), ("timeout", []))

    def test_refuses(self):
        self.call("prove", *TICTACTOE, "--moves", "", "--by", "threes", status=2)
        self.call("prove", *TICTACTOE, "--moves", "a1 b1 a2 b2 a3", status=1)


class Solve(terminal.TerminalTest):
    def test_four_in_a_row_is_the_default(self):
        self.assertEqual(self.call("solve", text="4455\r\n44556\n").stdout, "4455 18\n44556 -18\n")

    def test_goes_on_after_bad_lines(self):
        done = self.call("solve", *TICTACTOE, text="\nb2 b2\na1 b1 a2 b2 a3\nb2 b1", status=1)
        self.assertEqual(done.stdout, " 0\nb2 b1 2\n")
        self.assertEqual([line[:7] for line in done.stderr.splitlines()], ["Line 2:", "Line 3:"])

    def test_gives_up_in_time(self):
        done = self.call("solve", "--rules", "gomoku", "--time-ms", 20, text="h8\n", status=1)
        self.assertEqual(done.stdout, "")
        self.assertIn("estimate", done.stderr)


class Count(terminal.TerminalTest):
    def test_prints_each_depth(self):
        done = self.call("count", "--rules", "connect4", "--depth", 3)
        self.assertEqual(done.stdout, "0 1\n1 7\n2 49\n3 238\n")

    def test_needs_a_depth(self):
        self.call("count", *TICTACTOE, status=2)


class Bench(terminal.TerminalTest):
    def test_adds_up(self):
        *rows, total = [line.split() for line in self.call("bench").stdout.splitlines()]
        self.assertEqual(total[:2], ["total", str(sum(int(row[1]) for row in rows))])


if __name__ == "__main__":
    unittest.main()

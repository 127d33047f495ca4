"""best, solve, count and bench."""

import unittest

import terminal

TICTACTOE = ("--rules", "tictactoe")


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

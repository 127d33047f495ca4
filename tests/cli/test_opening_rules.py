"""Opening rules and agreed draws on the command line."""

import pathlib
import unittest

import terminal

SAMPLE = pathlib.Path(__file__).resolve().parent.parent / "formats/samples/soosorv-2.rowan"
TEN = "offer:g8/g9/g10/g11/f8/f9/f10/f11/e8/e9"


def renju(rule):
    return ("--rules", "renju", "--opening", rule)


class OpeningRules(terminal.TerminalTest):
    def test_show_leaves_the_choices_out(self):
        for rule, moves, stones in [
            ("taraguchi-10", "h8 white h9 black i9 white g7 black j10 white a1", "h8 h9 i9 g7 j10 a1"),
            ("taraguchi-10", f"h8 white h9 black h7 white h6 {TEN} f9 a1", "h8 h9 h7 h6 f9 a1"),
            ("soosorv-8", "h8 h9 j10 white a1 count:2 black offer:g7/i8 i8 b1", "h8 h9 j10 a1 i8 b1"),
        ]:
            game = self.show(*renju(rule), "--moves", moves)
            self.assertEqual((game["opening"], game["moves"]), (rule, stones.split()))

    def test_wrong_calls(self):
        for arguments, cause in [
            (("--rules", "gomoku", "--opening", "soosorv-8", "--moves", ""), "is for Renju"),
            ((*renju("yamaguchi"), "--moves", ""), "choose from none, swap2, taraguchi-10"),
            ((SAMPLE, "--opening", "swap2"), "a file states its own"),
        ]:
            self.assertIn(cause, self.call("show", *arguments, status=2).stderr)

    def test_sample_of_version_2(self):
        game = self.show(SAMPLE)
        self.assertEqual(game["moves"], "h8 h9 j10 a1 i8 b1 pass".split())
        self.assertEqual((game["draw_agreed"], game["forfeit"]), (True, None))
        self.assertEqual(game["opening_name"], "Sosei (direct 3)")
        self.assertEqual(game["players"]["first"]["name"], "Ann")
        self.call("convert", SAMPLE, "--output", "a.rowan")
        self.assertEqual((self.folder / "a.rowan").read_text(), SAMPLE.read_text())

    def test_other_formats_get_the_stones(self):
        for name in ["a.sgf", "a.psq", "a.lib"]:
            done = self.call("convert", SAMPLE, "--output", name)
            self.assertIn("the opening rule with its swaps and offers", done.stderr)
            self.assertEqual(self.show(name)["moves"][:6], "h8 h9 j10 a1 i8 b1".split())
        self.assertEqual(self.show("a.sgf")["stated_result"], "draw")

    def test_two_people(self):
        typed = "h9 h8 h9 j10 white a1 count:2 black offer:g7/i8 undo redo i8 draw"
        done = self.call("play", *renju("soosorv-8"), "--output", "a.rowan", text=typed.replace(" ", "\n"))
        self.assertEqual(done.stderr, "The first stone goes in the centre, on h8\n")
        self.assertIn("Type one of: g7, i8\n", done.stdout)
        self.assertTrue(done.stdout.endswith("The players agreed to a draw\nIt's a draw....\n"))
        self.assertTrue(self.show("a.rowan")["draw_agreed"])

    def test_two_levels(self):
        for rule in ["taraguchi-10", "soosorv-8"]:
            done = self.call("play", *renju(rule), "--first", 1, "--second", 2, "--seed", 1)
            self.assertRegex(done.stdout, r" plays (black|white)\.\n")
            self.assertRegex(done.stdout, r"(winner!|draw\.+)\n$")


if __name__ == "__main__":
    unittest.main()

"""show, convert, and what all commands share."""

import os
import re
import unittest
import xml.etree.ElementTree

import terminal

RUDE = "[Rowan Game]\nRules=gomoku\nFirstPlayer=Zoë\033]0;x\a\u009b\nMoves=h8\nComment 1=\033[2J\u009b\x7f<&\n"


class Files(terminal.TerminalTest):
    def test_json(self):
        facts = self.show("--rules", "connect6", "--moves", "J10 k11,k10")
        rules = dict(name="connect6", columns=19, rows=19, win_length=6, gravity=False)
        rules.update(first_turn_stones=1, turn_stones=2, overline="wins")
        self.assertEqual(facts["rules"], rules)
        self.assertEqual(facts["moves"], ["j10", "k11", "k10"])
        self.assertEqual(
            (facts["result"], facts["forbidden"], facts["to_move"]), ("unfinished", [], "first")
        )

    def test_renju(self):
        moves = "g8 a15 i8 a13 h9 a11 h7 a9"
        self.assertEqual(self.show("--rules", "renju", "--moves", moves)["forbidden"], ["h8"])
        self.assertEqual(
            self.show("--rules", "renju", "--moves", moves + " h8")["result"], "second"
        )

    def test_a_resignation_is_not_the_result(self):
        facts = self.show(terminal.SAMPLES / "renju.sgf")
        self.assertEqual((facts["result"], facts["stated_result"]), ("unfinished", "second"))
        self.assertEqual(facts["forfeit"], {"loser": "first", "cause": "resignation"})

    def test_collection(self):
        path = terminal.SAMPLES / "collection.sgf"
        self.assertIn("first of 3 games", self.call("show", path).stderr)
        self.assertEqual(self.show(path, "--game", 2)["moves"], ["j10", "k11", "i11"])
        self.assertEqual(len(self.call("show", "--list", path).stdout.splitlines()), 3)
        self.assertIn("occupied", self.call("show", path, "--game", 3, status=1).stderr)
        self.assertIn("--rules", self.call("show", "-", text="(;KM[6.5];B[dd])", status=1).stderr)

    def test_encoding(self):
        path = terminal.SAMPLES / "typed" / "sgf-cyrillic-1.sgf"
        self.assertRegex(self.call("show", path).stderr, "not UTF-8.*--encoding")
        self.assertIn("Игрок", self.call("show", path, "--encoding", "cp1251").stdout)
        self.assertIn("nonsense", self.call("show", path, "--encoding=nonsense", status=2).stderr)

    def test_a_pipe_without_a_writer(self):
        os.mkfifo(self.folder / "pipe.sgf")
        self.assertIn("pipe or a device", self.call("show", "pipe.sgf", status=1).stderr)

    def test_a_size_as_people_write_it(self):
        rules = self.show("--rules", "Connect 4", "--size", "9×7", "--moves", "9")["rules"]
        self.assertEqual((rules["name"], rules["columns"], rules["rows"]), ("connect4", 9, 7))

    def test_no_escape_code_reaches_the_terminal(self):
        self.environment["LC_ALL"] = "C"
        for option in ("--game=1", "--json", "--list"):
            shown = self.call("show", "-", option, text=RUDE).stdout
            self.assertIn("Zoë", shown)
            self.assertNotRegex(shown, "[\033\a\x7f\u009b]")
        self.assertEqual(self.show("-", text=RUDE)["comment"], "\033[2J\u009b\x7f<&")

    def test_convert(self):
        for name in ("a.rowan", "a.SGF", "a.psq", "a.txt"):
            done = self.call("convert", "-", "--output", name, text=RUDE)
            self.assertEqual("comments" in done.stderr, name in ("a.psq", "a.txt"))
            self.assertEqual(self.show(name)["moves"], ["h8"])
        self.assertEqual(
            self.call("convert", "a.psq", "--output", "-", "--format", "txt").stdout, "h8\n"
        )

    def test_diagrams(self):
        game = ("convert", terminal.SAMPLES / "marks-2.rowan", "--output")
        self.environment["XDG_CACHE_HOME"] = str(self.folder)
        ways = ["--diagram", "--crop=none", "--crop=g7:i9", "--caption=<a> & b", "--number-from=2"]
        ways += ["--first-number=31", "--no-numbers", "--no-coordinates"]
        pictures = set()
        for way in ways:
            self.call(*game, "a.png", way)
            pictures.add((self.folder / "a.png").read_bytes())
        self.assertEqual(len(pictures), len(ways))

        self.call(*game, "a.svg", "--caption", "<a> & b", "--turn", 1)
        xml.etree.ElementTree.parse(self.folder / "a.svg")
        colours = set(re.findall(r"rgb\(([^)]*)\)", (self.folder / "a.svg").read_text()))
        self.assertEqual({c.replace(" ", "") for c in colours}, {"0%,0%,0%", "100%,100%,100%"})
        self.call(*game, "a.pdf", "--diagram")
        self.assertTrue((self.folder / "a.pdf").read_bytes().startswith(b"%PDF"))
        self.assertIn("corners", self.call(*game, "a.png", "--crop=a1:z9", status=2).stderr)
        self.assertIn("--caption", self.call(*game, "a.sgf", "--caption=a", status=2).stderr)

    def test_merge_into_renlib(self):
        (self.folder / "more.sgf").write_text("(;B[hh]LB[hg:x];W[aa])(;RU[connect6];B[jj])")
        game = ("convert", terminal.SAMPLES / "marks-2.rowan", "--merge", "more.sgf", "--output")
        done = self.call(*game, "a.lib")
        self.assertIn("1 game is left out", done.stderr)
        self.assertIn("1 label or mark differs", done.stderr)
        self.assertIn("直止".encode("gbk"), (self.folder / "a.lib").read_bytes())
        self.call(*game, "a.lib", "--output-encoding", "UTF-8")
        text = self.call("convert", "a.lib", "--output", "-", "--format", "sgf").stdout
        self.assertIn("[hg:直止]", text)
        self.assertIn("W[aa]", text)
        self.assertIn("original", self.call(*game, "more.sgf", status=1).stderr)

    def test_pictures(self):
        game = ("convert", "--rules", "connect4", "--moves", "4453", "--output")
        self.environment["XDG_CACHE_HOME"] = str(self.folder)
        self.call(*game, "plain.png")
        self.call(*game, "numbered.png", "--numbers")
        self.call(*game, "a.svg")
        plain = (self.folder / "plain.png").read_bytes()
        self.assertTrue(plain.startswith(b"\x89PNG"))
        self.assertNotEqual(plain, (self.folder / "numbered.png").read_bytes())
        self.assertTrue(
            xml.etree.ElementTree.parse(self.folder / "a.svg").getroot().tag.endswith("svg")
        )

    def test_a_newer_file_is_left_alone(self):
        text = "[Rowan Game]\nVersion=3\nRules=gomoku\nMoves=h8\n"
        (self.folder / "new.rowan").write_text(text)
        self.assertIn(
            "newer", self.call("convert", "new.rowan", "--output", "new.rowan", status=1).stderr
        )
        self.assertEqual((self.folder / "new.rowan").read_text(), text)

    def test_an_original_is_not_overwritten_with_less(self):
        for name in ("contest.txt", "collection.sgf"):
            original = (terminal.SAMPLES / name).read_bytes()
            (self.folder / name).write_bytes(original)
            self.call("convert", name, "--output", f"./{name}", status=1)
            self.assertIn("original", self.call("play", name, text=f"save {name}\nquit\n").stderr)
            self.assertEqual((self.folder / name).read_bytes(), original)

    def test_wide_columns(self):
        self.assertEqual(
            self.show("-", "--rules", "connect4", "--size", "12x6", text="10 10 1")["moves"],
            ["j1", "j2", "a1"],
        )

    def test_exit_statuses(self):
        for status, cause, arguments in [
            (2, "command", ""),
            (2, "nonsense", "nonsense"),
            (2, "--nonsense", "show --nonsense"),
            (2, "--moves", "show"),
            (2, "--rules", "show --moves a1"),
            (2, "--rules", "show a.txt --size 9x9"),
            (2, "26", "show --rules gomoku --size 27x9 --moves a1"),
            (2, "Renju", "play --rules renju --gravity"),
            (2, "1 to 8", "play --first 9"),
            (2, ".sgf", "convert --rules gomoku --moves a1 --output a.doc"),
            (1, "Move 2 (a1)", "show --rules gomoku --moves a1,a1"),
            (1, "missing.rowan", "show missing.rowan"),
            (1, "256 MiB", "show /dev/zero"),
            (1, "space", "convert --rules gomoku --moves a1 --output /dev/full --format sgf"),
        ]:
            with self.subTest(arguments):
                done = self.call(*arguments.split(), status=status)
                self.assertIn(cause, done.stderr)
                self.assertEqual(done.stdout, "")

    def test_the_manuals_cover_the_help(self):
        listed = self.call("--help").stdout.split("Commands:\n")[1].split("\n\n")[0]
        source = terminal.SAMPLES.parents[2]
        manuals = [
            (source / name).read_text() for name in ("docs/command-line.md", "data/man/rowan-cli.6")
        ]
        for command in (line.split()[0] for line in listed.splitlines()):
            options = re.findall(r"(?m)^  (--[a-z-]+)", self.call(command, "--help").stdout)
            for manual in manuals:
                words = re.split(r"[^a-z-]+", manual.replace("\\-", "-"))
                self.assertEqual([word for word in [command, *options] if word not in words], [])


if __name__ == "__main__":
    unittest.main()

"""The library on the command line, and what may be overwritten."""

import json
import os
import subprocess
import unittest

import terminal


class Games(terminal.TerminalTest):
    def add(self, name, keys, day=1):
        self.library.mkdir(parents=True, exist_ok=True)
        path = self.library / f"{name}.rowan"
        path.write_text(f"[Rowan Game]\n{keys}\n[Rowan Library]\nPlayed=2020-05-{day:02}T12:00:00Z\n")
        return path

    def test_empty(self):
        self.assertEqual(self.games(), [])
        self.assertEqual(self.call("games").stdout, "")

    def test_members_are_those_of_show(self):
        paths = [
            self.add("a", "Rules=gomoku\nOpening=swap2\nFirstPlayer=Ann\nMoves=h8 h9 j10 black a1", 3),
            self.add("b", "Rules=connect4\nDate=9999\nSecondLevel=3\nMoves=1 2 1 2 1 2 1", 2),
            self.add("c", "Rules=connect6\nColumns=9\nMoves=a1 b1 b2", 1),
        ]
        for path, game in zip(paths, self.games(), strict=True):
            self.assertEqual(game["file"], str(path))
            shown = self.show(path)
            for member in ("rules", "players", "date", "moves", "result", "forfeit", "set_up"):
                self.assertEqual(game[member], shown[member])

    def test_names_stay_text(self):
        name = "\x1b[2J%s' OR 1=1 --"
        self.add("a", f"Rules=connect4\nFirstPlayer={name}\nTitle=\x1b[2J\nMoves=d1")
        self.add("b", "Rules=connect4\nFirstPlayer=Bob\nMoves=d1")
        listed = self.call("games", "--search", "%s' or 1=1").stdout
        self.assertIn("%s' OR 1=1 -- against Yellow", listed)
        self.assertNotIn("\x1b", listed)
        self.assertNotIn("Bob", listed)

    def test_damaged_game_is_named(self):
        self.add("good", "Rules=connect4\nMoves=d1")
        bad = self.add("bad", "Rules=chess")
        self.assertIn(str(bad), self.call("games").stdout)
        done = self.call("games", "--json")
        self.assertEqual(len(json.loads(done.stdout)), 1)
        self.assertIn(str(bad), done.stderr)

    def test_several_at_once_on_a_cold_index(self):
        for number in range(50):
            self.add(number, "Rules=connect4\nMoves=d1")
        command = [str(terminal.PROGRAMS / "rowan-cli"), "games", "--json"]
        listers = [subprocess.Popen(command, stdout=subprocess.PIPE, env=self.environment) for _ in range(4)]
        for lister in listers:
            self.assertEqual(len(json.loads(lister.communicate()[0])), 50)


class Overwriting(terminal.TerminalTest):
    def write(self, name, text):
        (self.folder / name).write_text(text)

    def read(self, name):
        return (self.folder / name).read_text()

    def test_convert_replaces_its_output(self):
        self.write("a.sgf", "(;GM[4]SZ[15];B[aa])")
        self.call("convert", "--rules", "gomoku", "--moves", "h8", "--output", "a.sgf")
        self.assertEqual(self.show("a.sgf")["moves"], ["h8"])

    def test_convert_spares_a_collection(self):
        games = "(;GM[4]SZ[15];B[aa])(;GM[4]SZ[15];B[bb])"
        self.write("all.sgf", games)
        for kind in ("sgf", "svg"):
            arguments = ("convert", "--rules", "gomoku", "--moves", "h8", "--output", "all.sgf", "--format", kind)
            self.assertIn("2 games", self.call(*arguments, status=1).stderr)
            self.assertEqual(self.read("all.sgf"), games)
        self.call(*arguments, "--force")
        self.assertIn("<svg", self.read("all.sgf"))

    def test_convert_spares_its_input(self):
        game = "[Rowan Game]\nRules=connect4\nMoves=d1\n"
        self.write("a.rowan", game)
        os.symlink("a.rowan", self.folder / "link.png")
        for output in (["./a.rowan"], ["link.png"], ["a.rowan", "--format", "png"]):
            self.assertIn("--force", self.call("convert", "a.rowan", "--output", *output, status=1).stderr)
        self.assertEqual(self.read("a.rowan"), game)
        self.call("convert", "a.rowan", "--output", "a.rowan", "--force")
        self.assertIn("Version=", self.read("a.rowan"))

    def test_save_spares_other_files(self):
        self.write("notes.txt", "milk")
        self.assertIn("--force", self.call("play", text="4\nsave notes.txt\nquit\n").stderr)
        self.assertEqual(self.call("play", "--output", "notes.txt", text="4\n", status=1).stdout, "")
        self.assertEqual(self.read("notes.txt"), "milk")
        self.call("play", "--force", text="4\nsave notes.txt\nquit\n")
        self.assertIn("d1", self.read("notes.txt"))

    def test_save_replaces_its_own(self):
        done = self.call("play", text="4\nsave a.rowan\nsave a.sgf\n4\nsave ./a.rowan\nsave a.sgf\nquit\n")
        self.assertEqual(done.stdout.count("Saved as"), 4)
        self.call("play", "a.rowan", "--output", "a.rowan", text="4\nquit\n")
        self.assertEqual(self.show("a.rowan")["moves"], ["d1", "d2", "d3"])

    def test_output_has_the_last_move(self):
        self.call("play", "--output", "a.rowan", text="1\n2\n1\n2\n1\n2\n1\n")
        self.assertEqual(self.show("a.rowan")["result"], "first")
        self.call("play", "--output", "b.rowan", text="1\n2\n", status=1)
        self.assertEqual(self.show("b.rowan")["moves"], ["a1", "b1"])
        self.assertEqual(self.games(), [])

    def test_a_pipe_without_a_writer(self):
        os.mkfifo(self.folder / "pipe.rowan")
        self.assertIn("pipe", self.call("show", "pipe.rowan", status=1).stderr.split(": ")[-1])


if __name__ == "__main__":
    unittest.main()

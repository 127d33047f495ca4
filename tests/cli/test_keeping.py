"""A game that is typed on a terminal is kept, however it ends."""

import os
import pty
import select
import signal
import subprocess
import time
import unittest

import terminal

PROMPT = "Enter a column: "
PATIENCE_S = 30


class Typist:
    """Somebody at a terminal, playing one game."""

    def __init__(self, test, *arguments):
        self.screen, theirs = pty.openpty()
        self.process = subprocess.Popen(
            ["setsid", "--ctty", terminal.PROGRAMS / "rowan-cli", "play", *map(str, arguments)],
            stdin=theirs,
            stdout=theirs,
            stderr=theirs,
            cwd=test.folder,
            env=dict(test.environment, NO_COLOR="1"),
        )
        os.close(theirs)
        test.addCleanup(self.process.wait)
        test.addCleanup(self.process.kill)

    def read(self, until=None):
        """What is shown until that text, or else until the program ends."""
        shown = b""
        while until is None or until.encode() not in shown:
            assert select.select([self.screen], [], [], PATIENCE_S)[0], shown
            try:
                shown += os.read(self.screen, 4096)
            except OSError:
                assert until is None, shown
                break
        return shown.decode().replace("\r", "")

    def send(self, text):
        os.write(self.screen, text.encode())

    def type(self, *lines):
        for line in lines:
            self.read(PROMPT)
            self.send(f"{line}\n")
        return self

    def finish(self):
        shown = self.read()
        os.close(self.screen)
        return shown, self.process.wait()


class Keeping(terminal.TerminalTest):
    def kept_moves(self):
        return [" ".join(game["moves"]) for game in self.games()]

    def test_finished_game(self):
        shown, status = Typist(self).type(1, 2, 1, 2, 1, 2, 1).finish()
        self.assertTrue(shown.endswith(" 1234567 \nPlayer X wins!\n"), shown)
        self.assertEqual(status, 0)
        [game] = self.games()
        self.call("convert", game["file"], "--output", "won.rowan")
        self.assertEqual(self.show("won.rowan")["result"], "first")

    def test_quit_and_go_on(self):
        shown, status = Typist(self).type(4, "quit").finish()
        [game] = self.games()
        self.assertIn(game["file"], shown)
        self.assertEqual(status, 0)
        Typist(self, game["file"]).type(5, "quit").finish()
        self.assertEqual(self.kept_moves(), ["d1 e1"])

    def test_nothing_played_is_not_kept(self):
        Typist(self).type("quit").finish()
        self.assertEqual(self.games(), [])

    def test_sudden_ends(self):
        ends = [
            lambda typist: typist.send("\x03"),
            lambda typist: typist.send("\x04"),
            lambda typist: os.close(typist.screen),
            lambda typist: typist.process.terminate(),
            lambda typist: typist.process.kill(),
        ]
        for column, end in enumerate(ends, 1):
            typist = Typist(self).type(column, 7)
            typist.read(PROMPT)
            end(typist)
            self.assertNotEqual(typist.process.wait(PATIENCE_S), 0)
        self.assertEqual(self.kept_moves(), [f"{column}1 g1" for column in "edcba"])

    def test_interrupted_while_the_computer_thinks(self):
        typist = Typist(self, "--size", "12x12", "--second", 8).type(1)
        typist.read("It's player O's turn.")
        typist.process.send_signal(signal.SIGINT)
        typist.finish()
        self.assertEqual(self.games()[0]["moves"][0], "a1")

    def test_two_terminals_go_on_with_one_game(self):
        Typist(self).type(4, "quit").finish()
        typists = [Typist(self, self.games()[0]["file"]) for _ in range(2)]
        for typist in typists:
            typist.read(PROMPT)
        for column, typist in enumerate(typists, 1):
            typist.send(f"{column}\n")
        for typist in typists:
            typist.type(7, "quit").finish()
        self.assertEqual(sorted(self.kept_moves()), ["d1 a1 g1", "d1 b1 g1"])

    def test_own_file_leaves_a_copy_only_while_it_lacks_something(self):
        self.call("convert", "--rules", "connect4", "--moves", "4", "--output", "own.rowan")
        Typist(self, "own.rowan").type(1, "save own.rowan", "quit").finish()
        self.assertEqual(self.games(), [])

        Typist(self, "own.rowan").type(2, "quit").finish()
        [copy] = self.games()
        self.assertEqual((copy["moves"], copy["copy_of"]), (["d1", "a1", "b1"], str(self.folder / "own.rowan")))
        self.assertIn(copy["file"], Typist(self, "own.rowan").read(PROMPT))

    def test_asks_before_replacing(self):
        notes = self.folder / "notes.txt"
        notes.write_text("milk")
        typist = Typist(self).type(4)
        for answer, text in (("", "milk"), ("y", "d1")):
            typist.type("save notes.txt").read("Replace it? [y/N]")
            typist.send(f"{answer}\n")
            typist.read(PROMPT)
            self.assertIn(text, notes.read_text())
            typist.send("help\n")

    def test_output_that_another_program_has_changed(self):
        typist = Typist(self, "--output", "a.rowan").type(4)
        typist.read(PROMPT)
        (self.folder / "a.rowan").write_text("theirs")
        typist.send("4\n")
        typist.read("changed by another program")
        typist.send("n\n")
        self.assertEqual(typist.type(4, "quit").finish()[1], 1)
        self.assertEqual((self.folder / "a.rowan").read_text(), "theirs")
        self.assertEqual(self.kept_moves(), ["d1 d2 d3"])

    def test_failed_write_is_told_and_tried_again(self):
        self.library.parent.mkdir(parents=True)
        self.library.write_text("in the way")
        Typist(self).type(4).read("will try again")
        self.library.unlink()
        deadline = time.monotonic() + PATIENCE_S
        while not self.games() and time.monotonic() < deadline:
            time.sleep(0.2)
        self.assertEqual(self.kept_moves(), ["d1"])

    def test_game_that_no_disk_takes(self):
        (self.folder / ".local").write_text("in the way")
        typist = Typist(self).type(1, 2, 1, 2, 1, 2, 1)
        typist.read("Name a file")
        typist.send("won.rowan\n")
        self.assertEqual(typist.finish()[1], 0)
        self.assertEqual(self.show("won.rowan")["result"], "first")

    def test_names_stay_out_of_file_names(self):
        name = "../../x/$(y) *"
        (self.folder / "a.rowan").write_text(f"[Rowan Game]\nRules=connect4\nFirstPlayer={name}\n")
        Typist(self, "a.rowan").type(4, "quit").finish()
        [game] = self.games("--search", name)
        self.assertEqual(game["players"]["first"]["name"], name)
        self.assertRegex(game["file"].removeprefix(str(self.library)), r"^/[0-9a-z-]+\.rowan$")


if __name__ == "__main__":
    unittest.main()

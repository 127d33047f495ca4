"""Kills the game at random moments. ROWAN_KILLS says how often, and ROWAN_KILL_SEED when."""

import collections
import contextlib
import itertools
import os
import random
import re
import resource
import signal
import sys
import time
import unittest
from pathlib import Path

import desktop
from desktop import Gio, GLib, activate_action, active_title, is_running, press, wait_for, write_game

LIBRARY = Path(os.environ["XDG_DATA_HOME"]) / "rowan" / "games"
KILLS = int(os.environ.get("ROWAN_KILLS", "3"))
SEED = int(os.environ.get("ROWAN_KILL_SEED", "1"))
KILLED = [-signal.SIGKILL, -signal.SIGXFSZ]

# Filled row by row, this board has no line of seven, so a game is told by its number of moves.
RULES = f"connect4\nWinLength=7\nComment={LIBRARY}"
CELLS = [f"{column}{row}" for row in range(1, 7) for column in "abcdefg"]
MOST_MOVES_A_ROUND = 3
GAME = Path.home() / "games" / "killed.rowan"
MOMENTS = ["inside a save", "inside a copy", "at a save", "at the start", "at a copy", "in play"]


def moves_in(path):
    text = path.read_text(encoding="utf-8")
    if "EndMark=true" in text and "\n[End]\n" not in text:
        raise AssertionError(f"{path.name} is not whole: {text!r}")
    return re.findall(r"^Moves=(.*)$", text, re.M)[0].split()


def kept_moves():
    return [moves_in(copy) for copy in LIBRARY.glob("*.rowan")]


def half_written():
    return list(Path.home().rglob(".rowan-*.tmp"))


def shown_moves():
    cells = [cell.get_name() for cell in desktop.children(desktop.find("Board", role="table"))]
    pieces = dict(name.split(", ")[:2] for name in cells if "empty" not in name)
    moves = CELLS[: len(pieces)]
    if pieces != {cell: "Yellow" if turn % 2 else "Red" for turn, cell in enumerate(moves)}:
        raise AssertionError(f"nobody played this game: {pieces}")
    return moves


def await_writing(folder, begin):
    """Calls begin(), and returns the moment that a file appears in the folder."""
    monitor = Gio.File.new_for_path(str(folder)).monitor_directory(Gio.FileMonitorFlags.NONE, None)
    loop = GLib.MainLoop()
    monitor.connect("changed", lambda *_: loop.quit())
    patience = GLib.timeout_add_seconds(desktop.PATIENCE_S, lambda: loop.quit() or True)
    begin()
    loop.run()
    GLib.source_remove(patience)
    monitor.cancel()


def die_writing(process, begin):
    """A write is over too soon to aim at, so the kernel is told to kill at the next one."""
    resource.prlimit(process.pid, resource.RLIMIT_CORE, (0, 0))
    # That is room for the note of a temporary file, but not for a game with our comment.
    size = len(bytes(LIBRARY)) + 1
    resource.prlimit(process.pid, resource.RLIMIT_FSIZE, (size, size))
    with contextlib.suppress(GLib.Error):  # It may be dead before it can answer.
        begin()
    process.wait(desktop.PATIENCE_S)


class CrashTest(desktop.DesktopTest):
    def kill(self, process):
        process.kill()
        self.assertIn(process.wait(), KILLED, "the game ended by itself")
        wait_for(lambda: not is_running() and not desktop.windows(), "the desktop to notice")

    def quit(self, process):
        if process.returncode not in KILLED:
            super().quit(process)

    def test_game_comes_back_tied_to_its_file(self):
        path = write_game("tied.rowan", "connect4", "d1")
        process = self.launch(str(path))
        wait_for(lambda: active_title() == "tied.rowan", "the file")
        press("4", "5")
        wait_for(lambda: kept_moves() == [["d1", "d2", "e1"]], "a copy")
        self.kill(process)

        self.launch()
        wait_for(lambda: active_title() == "• tied.rowan", "the game to come back")
        self.assertEqual(moves_in(path), ["d1"])
        press("ctrl+s")
        wait_for(lambda: moves_in(path) == ["d1", "d2", "e1"], "the save")

    def test_termination_loses_nothing(self):
        process = self.launch(str(write_game("ended.rowan", "connect4", "d1")))
        wait_for(lambda: active_title() == "ended.rowan", "the file")
        press("1")
        wait_for(lambda: active_title() == "• ended.rowan", "the move")
        process.terminate()
        process.wait()
        self.assertEqual(kept_moves(), [["d1", "a1"]])

    def restart(self):
        process = self.launch()
        wait_for(lambda: active_title().endswith(GAME.name), "the game to come back")
        self.assertEqual(len(desktop.titles()), 1, "there is more than the game's window")
        return process

    def begin_game(self):
        self.setUp()
        LIBRARY.mkdir(parents=True)
        write_game(GAME.relative_to(Path.home()), RULES, "")
        process = self.launch(str(GAME))
        wait_for(lambda: active_title() == GAME.name, "the file")
        self.quit(process)
        return self.restart()

    def run_until(self, moment, process, chance):
        """Returns the process to kill."""
        if moment == "inside a save":
            die_writing(process, lambda: activate_action("win.save"))
        elif moment == "inside a copy":
            die_writing(process, lambda: None)
        elif moment == "at a save":
            await_writing(GAME.parent, lambda: activate_action("win.save"))
            time.sleep(chance.choice([0, 0, 0.001, 0.003, 0.01, 0.1]))
        elif moment == "at a copy":
            await_writing(LIBRARY, lambda: None)
            time.sleep(chance.choice([0, 0, 0.001, 0.003]))
        elif moment == "in play":
            time.sleep(chance.uniform(0, 3.5))
        elif moment == "at the start":
            self.quit(process)
            process = self.spawn()
            time.sleep(chance.uniform(0, 0.6))
        return process

    def test_kills_at_random_moments(self):
        chance = random.Random(SEED)
        tally: collections.Counter[str] = collections.Counter()
        oldest_loss_s = 0.0
        GAME.parent.mkdir()
        shown: list[str] = []
        process = self.begin_game()

        for moment in itertools.islice(itertools.cycle(MOMENTS), KILLS):
            if len(shown) + MOST_MOVES_A_ROUND >= len(CELLS):
                self.quit(process)
                process, shown = self.begin_game(), []

            old = moves_in(GAME)
            new = CELLS[: len(shown) + chance.randint(1, MOST_MOVES_A_ROUND)]
            for cell in new[len(shown) :]:
                activate_action("win.play", GLib.Variant("s", cell))
            played_at = time.monotonic()

            process = self.run_until(moment, process, chance)
            age_s = time.monotonic() - played_at
            self.kill(process)
            kept = max([moves_in(GAME), *kept_moves()], key=len)

            self.assertIn(moves_in(GAME), [old, new] if moment == "at a save" else [old])
            tally[moment] += 1
            tally["left a half-written file"] += any(half_written())
            tally["left the new file"] += moves_in(GAME) != old

            process = self.restart()
            before, shown = shown, shown_moves()
            self.assertLessEqual(len(shown), len(new))
            self.assertGreaterEqual(len(shown), len(before))
            self.assertEqual(shown, kept)
            self.assertEqual(active_title().startswith("•"), shown != moves_in(GAME))
            wait_for(lambda: not half_written(), "the temporary files to go")
            wait_for(lambda: kept_moves() == [shown] * (shown != moves_in(GAME)), "one copy or none")
            if shown != new:
                oldest_loss_s = max(oldest_loss_s, age_s)

        print(f"Kills: {dict(tally)}. The oldest move lost was {oldest_loss_s:.2f} s old.", file=sys.stderr)


if __name__ == "__main__":
    unittest.main()

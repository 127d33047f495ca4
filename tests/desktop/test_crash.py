"""Kills the game at random moments. ROWAN_KILLS says how often; the default is quick."""

import os
import random
import re
import time
import unittest
from pathlib import Path

from desktop import DesktopTest, activate_action, active_title, is_running, press, wait_for, write_game

DRAFTS = Path(os.environ["XDG_STATE_HOME"]) / "rowan" / "drafts"
KILLS = int(os.environ.get("ROWAN_KILLS", "3"))


def moves_in(path):
    return re.findall(r"^Moves=(.*)$", path.read_text(encoding="utf-8"), re.M)[0].split()


def drafted_moves():
    return [moves_in(draft) for draft in DRAFTS.glob("*.rowan")]


class CrashTest(DesktopTest):
    def kill(self, process):
        process.kill()
        process.wait()
        wait_for(lambda: not is_running(), "the bus to notice")

    def quit(self, process):
        if process.returncode != -9:
            super().quit(process)

    def test_game_comes_back_tied_to_its_file(self):
        path = write_game("tied.rowan", "connect4", "d1")
        process = self.launch(str(path))
        wait_for(lambda: active_title() == "tied.rowan", "the file")
        press("4", "5")
        wait_for(lambda: drafted_moves() == [["d1", "d2", "e1"]], "a draft")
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
        self.assertEqual(drafted_moves(), [["d1", "a1"]])

    def test_file_is_old_or_new(self):
        """Each round plays in the next free column and dies at some point of saving that."""
        chance = random.Random(1)
        path = write_game("killed.rowan", "connect4", "")
        for _ in range(KILLS):
            old = moves_in(path)
            if len(old) == 6:
                write_game(path.name, "connect4", "")
                old = []
            new = [*old, "abcdef"[len(old)] + "1"]

            process = self.launch(str(path))
            wait_for(lambda: active_title() == path.name, "the file")
            press(str(len(new)))
            wait_for(lambda: active_title() == f"• {path.name}", "the move")
            activate_action("win.save")
            time.sleep(chance.choice([0, 0, 0.001, 0.003, 0.01]))
            self.kill(process)
            self.assertIn(moves_in(path), [old, new])
            self.setUp()


if __name__ == "__main__":
    unittest.main()

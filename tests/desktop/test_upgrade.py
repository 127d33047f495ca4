"""Starts on a home that Rowan 0.1.0 left behind, in which nothing may go missing.

That release wrote home-1 in use. Only the home's own address was replaced, by @HOME@.
"""

import os
import re
import shutil
import unittest
from pathlib import Path
from urllib.parse import unquote

import desktop
from desktop import find, press, wait_for

SAMPLE = Path(__file__).with_name("home-1")
HOME = Path.home()
OWN_FILES = ["Club.rowan", "First game.rowan", "Study.sgf"]


def move_in():
    texts = [(path, path.read_text("utf-8")) for path in SAMPLE.rglob("*") if path.is_file()]
    for path, text in texts:
        copy = HOME / path.relative_to(SAMPLE)
        copy.parent.mkdir(parents=True, exist_ok=True)
        copy.write_text(text.replace("@HOME@", HOME.as_uri()), "utf-8")

    # A draft knows its file by the time of the last change, which a checkout does not keep.
    for _, text in texts:
        if tie := re.search(r"File=@HOME@/(.*)\nEtag=(\d+):\d+:(\d+)", text):
            time = int(tie[2]) * 10**9 + int(tie[3])
            os.utime(HOME / unquote(tie[1]), ns=(time, time))


def go_to_window(title):
    def has_arrived():
        found = desktop.xdotool("search", "--onlyvisible", "--name", title).split()
        return found and not desktop.xdotool("windowactivate", found[0]) and title in desktop.active_title()

    wait_for(has_arrived, f"the window of “{title}”")


class Upgrade(desktop.DesktopTest):
    def setUp(self):
        super().setUp()
        move_in()
        self.process = self.start()

    def start(self):
        process = self.launch(GSETTINGS_BACKEND="keyfile")
        wait_for(lambda: len(desktop.titles()) == 4, "a window for each open game")
        return process

    def assert_games_are_open(self):
        for last_stone in "d4, Yellow", "e2, Yellow", "g11, Black", "h6, White":
            find(last_stone)
        unsaved = sorted(title.split()[1] for title in desktop.titles() if title.startswith("•"))
        self.assertEqual(unsaved, ["Club.rowan", "Study.sgf"])

    def test_open_games_come_back_twice(self):
        self.assert_games_are_open()
        self.quit(self.process)
        self.start()
        self.assert_games_are_open()
        for name in OWN_FILES:
            self.assertEqual((HOME / name).read_bytes(), (SAMPLE / name).read_bytes())

    def test_changes_are_saved_to_their_file(self):
        go_to_window("Club.rowan")
        press("ctrl+s")
        wait_for(lambda: "h8 h9 j10 g7 g11" in (HOME / "Club.rowan").read_text(), "the save")

    def test_progress_and_preferences(self):
        go_to_window("First game")
        press("ctrl+u")
        self.expect_words("1 of ", " solved")
        self.expect_words("Novice", "Won 0, drawn 0, lost 1")

        press("ctrl+shift+n")
        wait_for(lambda: len(desktop.titles()) == 5, "a new window")
        wait_for(lambda: sum(n.get_name().startswith("h6, empty") for n in desktop.everything()) == 3, "8 columns")

        press("ctrl+comma")
        self.expect_words("Sparring")

    def expect_words(self, *words):
        def says_them(node):
            return all(word in f"{node.get_name()} {node.get_description()}" for word in words)

        wait_for(lambda: any(map(says_them, desktop.everything())), f"the words {words}")


if __name__ == "__main__":
    unittest.main()

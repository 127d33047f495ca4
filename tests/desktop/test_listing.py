"""The Games page, as a screen reader meets it."""

import unittest

import desktop
from desktop import find, press


class Games(desktop.DesktopTest):
    def test_a_game_is_told_and_continued_by_keyboard(self):
        reader = desktop.ScreenReader()
        self.launch(desktop.write_game("game.rowan", "connect4", "d1"))
        reader.enter(desktop.game_window)
        reader.expect_focus_on_board()
        find("d2, empty").do_action(0)
        find("d2, Yellow")

        press("alt+2")
        copy = find("game.rowan. Red against Yellow", role="list item")
        self.assertIn("Four in a Row · 2 turns · Today", copy.get_description())
        self.assertIn("A copy with changes that “game.rowan” lacks", copy.get_description())
        find("Actions for game.rowan")

        press("Down")
        reader.expect_focus("game.rowan. Red against Yellow")
        press("Return")
        reader.expect_focus_on_board()


if __name__ == "__main__":
    unittest.main()

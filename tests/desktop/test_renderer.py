"""The window as players get it: drawn by the toolkit's default renderer, not by cairo."""

import unittest

import desktop

desktop.use_default_renderer()


class Renderer(desktop.DesktopTest):
    def test_a_game_is_played(self):
        self.launch(str(desktop.write_game("drawn.rowan", "connect4", "a1 b1 a2 b2 a3")))
        desktop.find("a3, Red")
        desktop.press("2", "1")
        desktop.find("Red wins")


if __name__ == "__main__":
    unittest.main()

"""The window as most players get it: on Wayland, drawn by the toolkit's default renderer.

Weston runs inside the tests' X server, and hands the keys and clicks on.
"""

import os
import shutil
import subprocess
import unittest
from pathlib import Path

import desktop
from desktop import find, press, wait_for

desktop.use_default_renderer()

if not shutil.which("weston"):
    desktop.give_up("weston")

SOCKET = "wayland-rowan"


class Wayland(desktop.DesktopTest):
    def setUp(self):
        super().setUp()
        options = ["--backend=x11-backend.so", "--shell=kiosk-shell.so", "--use-pixman", "--no-config"]
        weston = subprocess.Popen(["weston", *options, f"--socket={SOCKET}"], stderr=subprocess.DEVNULL)
        self.addCleanup(weston.wait)
        self.addCleanup(weston.terminate)
        wait_for(Path(os.environ["XDG_RUNTIME_DIR"], SOCKET).exists, "weston")
        wait_for(lambda: "Weston" in desktop.active_title(), "weston's window")

    def test_a_game_is_played_and_reviewed(self):
        game = desktop.write_game("drawn.rowan", "connect4", "a1 b1 a2 b2")
        self.spawn(str(game), GDK_BACKEND="wayland", WAYLAND_DISPLAY=SOCKET)
        find("b2, Yellow")
        wait_for(lambda: desktop.game_window().get_state_set().contains(desktop.Atspi.StateType.ACTIVE), "focus")
        self.assertEqual(desktop.titles(), [], "it has a window on the X server")

        press("1")
        find("a3, Red")
        press("3", "1")
        find("Red wins")

        press("ctrl+s")
        wait_for(lambda: "a3 c1 a4" in game.read_text(), "the save")
        press("ctrl+r")
        find("Try Again")


if __name__ == "__main__":
    unittest.main()

"""A file manager opens saved games in the installed Rowan, whether or not it is running."""

import os
import re
import shutil
import subprocess
import unittest
from pathlib import Path

import desktop
import installation

ODD_NAMES = ["two words", "Größe é 五目", "<b>bold & 100%41 #1?", "-dash 'and' \"quotes\""]


def gio_open(*paths):
    subprocess.run(["gio", "open", *paths], check=True)


class Open(desktop.DesktopTest):
    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        dirs = installation.install(Path.home() / "installation")
        home = Path(os.environ["XDG_DATA_HOME"])
        shutil.copytree(dirs["datadir"], home, dirs_exist_ok=True)
        subprocess.run(["update-mime-database", home / "mime"], check=True)
        subprocess.run(["update-desktop-database", home / "applications"], check=True)

        # The service names the final place of the program, not the staging folder.
        service = home / "dbus-1" / "services" / f"{desktop.APP_ID}.service"
        service.write_text(re.sub('Exec="?', lambda m: f"{m[0]}{dirs['root']}", service.read_text()))
        desktop.tell_bus("ReloadConfig")
        os.environ["PATH"] = f"{dirs['bindir']}:{os.environ['PATH']}"

    def expect_windows(self, names):
        def each_has_one():
            shown = desktop.titles()
            return len(shown) == len(names) and all(any(n in t for t in shown) for n in names)

        desktop.wait_for(each_has_one, f"exactly one window for each of {names}")

    def test_closed_then_running(self):
        self.addCleanup(desktop.quit_service)
        paths = [desktop.write_game(f"{name}.rowan", "connect4", "d1 d2") for name in ODD_NAMES]

        self.assertFalse(desktop.is_running())
        gio_open(*paths[:2])
        self.expect_windows(ODD_NAMES[:2])
        owner = desktop.ask_bus("GetNameOwner", desktop.APP_ID)

        gio_open(*paths[2:])
        self.expect_windows(ODD_NAMES)
        self.assertEqual(desktop.ask_bus("GetNameOwner", desktop.APP_ID), owner)

    def test_untouched_window_takes_the_file(self):
        self.launch(program=["rowan"])
        gio_open(desktop.write_game("handed over.rowan", "tictactoe", "b2"))
        self.expect_windows(["handed over"])
        desktop.find("b2, Cross")


if __name__ == "__main__":
    unittest.main()

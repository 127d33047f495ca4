"""Plays the installed Flatpak. build-aux/test-flatpak.sh prepares it and runs this."""

import json
import os
import shutil
import subprocess
import unittest
from pathlib import Path

import desktop
from desktop import APP_ID, find, press, wait_for

INSTALLATION = Path(os.environ["FLATPAK_USER_DIR"])
RUN = ["flatpak", "run", "--user"]
OWN_FOLDER = Path.home() / ".var/app" / APP_ID

# It always plays in the middle of the left edge, which no real engine would.
ENGINE = """#!/bin/sh
while read -r line; do
  case $line in
    START* | RESTART*) echo OK ;;
    BEGIN* | TURN* | DONE*) echo 0,7 ;;
  esac
done
"""


def in_sandbox(program, *arguments):
    command = [*RUN, f"--command={program}", APP_ID, *arguments]
    return subprocess.run(command, capture_output=True, text=True)


class Flatpak(desktop.DesktopTest):
    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        runtime_dir = Path(f"/run/user/{os.getuid()}")
        runtime_dir.mkdir(mode=0o700)
        os.environ["XDG_RUNTIME_DIR"] = str(runtime_dir)
        os.environ["XDG_DATA_DIRS"] = f"{INSTALLATION}/exports/share:/usr/share"
        # The sandbox would inherit it, and then not read the settings that a check writes.
        os.environ.pop("GSETTINGS_BACKEND", None)

        for program, name in [
            ("xdg-permission-store", "org.freedesktop.impl.portal.PermissionStore"),
            ("xdg-document-portal", "org.freedesktop.portal.Documents"),
            ("xdg-desktop-portal-gtk", "org.freedesktop.impl.portal.desktop.gtk"),
            ("xdg-desktop-portal", "org.freedesktop.portal.Desktop"),
        ]:
            portal = subprocess.Popen([f"/usr/libexec/{program}"], stderr=subprocess.DEVNULL)
            cls.addClassCleanup(portal.wait)
            cls.addClassCleanup(portal.terminate)
            wait_for(lambda: desktop.ask_bus("NameHasOwner", name), program)

    def tearDown(self):
        self.doCleanups()
        shutil.rmtree(Path.home() / ".var", ignore_errors=True)

    def test_exports(self):
        shared = INSTALLATION / "exports/share"
        for name in [
            f"dbus-1/services/{APP_ID}.service",
            f"icons/hicolor/scalable/apps/{APP_ID}.svg",
            f"icons/hicolor/scalable/mimetypes/{APP_ID}.Game.svg",
            f"icons/hicolor/symbolic/apps/{APP_ID}-symbolic.svg",
        ]:
            self.assertTrue((shared / name).exists(), name)
        game = desktop.write_game("typed.rowan", "connect4", "")
        facts = subprocess.check_output(["gio", "info", game], text=True)
        self.assertIn("application/x-rowan-game", facts)
        self.assertIn(APP_ID, subprocess.check_output(["gio", "mime", "application/x-rowan-game"], text=True))

    def test_terminal_program_cannot_see_the_home_folder(self):
        shown = in_sandbox("rowan-cli", "show", "--rules", "connect4", "--moves", "44", "--json")
        self.assertIn('"d2"', shown.stdout)
        self.assertEqual(in_sandbox("rowan-cli", "games", "--json").returncode, 0)
        private = desktop.write_game("private.rowan", "connect4", "d1")
        self.assertEqual(in_sandbox("rowan-cli", "show", private).returncode, 1)

    def test_play_and_come_back(self):
        process = self.launch(program=[*RUN, APP_ID])
        find("d1, empty")
        press("4")
        find("d1, Red")
        find("Turn 2")
        self.quit(process)

        self.launch(program=[*RUN, APP_ID])
        find("d1, Red")

    def test_library_and_explorer(self):
        self.launch(program=[*RUN, APP_ID])
        find("d1, empty")
        press("2")
        find("Turn 2")
        press("ctrl+shift+t")
        find("You against Novice")
        self.assertTrue(list((OWN_FOLDER / "cache/rowan").glob("*.sqlite")))

        explored = in_sandbox("rowan-cli", "explore", "--rules", "connect4", "--moves", "", "--json")
        self.assertEqual(json.loads(explored.stdout)["games"], 1)

    def test_open_and_save_a_file_from_outside(self):
        game = desktop.write_game("Größe <b>.rowan", "connect4", "a1 a2")
        self.launch("@@u", game.as_uri(), "@@", program=[*RUN, "--file-forwarding", APP_ID])
        find("a2, Yellow")
        self.assertIn("Größe <b>", desktop.active_title())

        press("7", "ctrl+s")
        wait_for(lambda: "a1 a2 g1" in game.read_text(), "the move to be saved")

    def test_double_click(self):
        services = INSTALLATION / "exports/share/dbus-1/services"
        shutil.copytree(services, Path(os.environ["XDG_DATA_HOME"], "dbus-1/services"), dirs_exist_ok=True)
        desktop.tell_bus("ReloadConfig")
        desktop.tell_bus("UpdateActivationEnvironment", "(a{ss})", dict(os.environ))

        self.addCleanup(desktop.quit_service)
        subprocess.run(["gio", "open", desktop.write_game("a b.rowan", "connect4", "c1")], check=True)
        find("c1, Red")

    def test_outside_engine(self):
        engine, settings = OWN_FOLDER / "data/pbrain", OWN_FOLDER / "config/glib-2.0/settings/keyfile"
        for path in engine, settings:
            path.parent.mkdir(parents=True, exist_ok=True)
        engine.write_text(ENGINE)
        engine.chmod(0o755)
        settings.write_text(
            f"[{APP_ID.replace('.', '/')}]\nhint-engine='Edge'\n"
            f"engines=[('Edge', 'gomocup', '{engine}')]\n"
        )

        game = desktop.write_game("hint.rowan", "gomoku", "h8")
        self.launch("@@", game, "@@", program=[*RUN, "--file-forwarding", APP_ID])
        find("h8, Black")
        press("ctrl+h")
        press("ctrl+h")
        wait_for(lambda: any("Try a8" in node.get_name() for node in desktop.everything()), "a hint")

    def test_save_through_the_portal(self):
        self.launch(program=[*RUN, APP_ID])
        find("d1, empty")
        title = desktop.active_title()
        press("ctrl+shift+s")
        wait_for(lambda: desktop.active_title() not in ("", title), "the file chooser")
        chooser = desktop.active_title()

        game = Path.home() / "chosen.rowan"
        press("ctrl+a")
        desktop.xdotool("type", str(game))

        # The chooser ignores Return while it is still looking at the name.
        def is_saved():
            if desktop.active_title() == chooser:
                press("Return")
            return game.exists() and "[Rowan Game]" in game.read_text()

        wait_for(is_saved, "the saved file")


if __name__ == "__main__":
    unittest.main()

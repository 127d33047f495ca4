"""What `meson install` puts in place is complete and valid."""

import configparser
import os
import re
import shlex
import shutil
import subprocess
import tempfile
import unittest
import xml.etree.ElementTree as ElementTree
from pathlib import Path

import installation

APP_ID = "io.github.rowan_game.Rowan"
SOURCE = Path(__file__).resolve().parents[2]


def read_key_file(path):
    parser = configparser.ConfigParser(interpolation=None)
    parser.read_string(path.read_text(encoding="utf-8"))
    return parser[parser.sections()[0]]


class Install(unittest.TestCase):
    folder: Path
    dirs: dict[str, Path]

    @classmethod
    def setUpClass(cls):
        cls.folder = Path(tempfile.mkdtemp())
        cls.addClassCleanup(shutil.rmtree, cls.folder)
        cls.dirs = installation.install(cls.folder)

    def data(self, name):
        return self.dirs["datadir"] / name

    def run_tool(self, *command, check=True, text="", **environment):
        if not shutil.which(command[0]) and not os.environ.get("CI"):
            self.skipTest(f"{command[0]} is not installed")
        environment = os.environ | {"HOME": str(self.folder)} | environment
        done = subprocess.run(command, input=text, capture_output=True, text=True, env=environment)
        if check:
            self.assertEqual(done.returncode, 0, done.stdout + done.stderr)
        return done.stdout + done.stderr

    def test_programs(self):
        programs = {path.name: path for path in self.dirs["bindir"].iterdir()}
        self.assertCountEqual(programs, ["pbrain-rowan", "rowan", "rowan-cli", "rowan-connect6"])
        for path in programs.values():
            self.assertIn("Usage", self.run_tool(path, "--help"))
        self.assertIn("OK", self.run_tool(programs["pbrain-rowan"], text="START 15\nEND\n"))

    def test_terminal_program_needs_no_gtk(self):
        self.assertNotIn("libgtk", self.run_tool("ldd", self.dirs["bindir"] / "rowan-cli"))

    def test_desktop_file(self):
        path = self.data(f"applications/{APP_ID}.desktop")
        self.assertEqual(self.run_tool("desktop-file-validate", path), "")
        entry = read_key_file(path)
        self.assertTrue((self.dirs["bindir"] / shlex.split(entry["Exec"])[0]).exists())
        self.assertEqual(entry["Icon"], APP_ID)

    def test_service(self):
        service = read_key_file(self.data(f"dbus-1/services/{APP_ID}.service"))
        self.assertEqual(service["Name"], APP_ID)
        program = Path(shlex.split(service["Exec"])[0]).relative_to("/")
        self.assertEqual(self.dirs["root"] / program, self.dirs["bindir"] / "rowan")

    def test_metainfo(self):
        path = self.data(f"metainfo/{APP_ID}.metainfo.xml")
        report = self.run_tool("appstreamcli", "validate", "--no-net", path, check=False)
        faults = re.findall(r"^[EW]: .*?: (\S+)", report, re.M)
        # The project has no address yet, which AppStream 1.0 warns of.
        if faults != ["url-homepage-missing"]:
            self.assertIn("Validation was successful", report)

        version = ElementTree.parse(path).findall("releases/release")[0].get("version")
        self.assertIn(version, self.run_tool(self.dirs["bindir"] / "rowan-cli", "--version"))

    def test_schema(self):
        folder = self.data("glib-2.0/schemas")
        self.run_tool("glib-compile-schemas", "--strict", folder)
        self.assertIn(APP_ID, self.run_tool("gsettings", "--schemadir", folder, "list-recursively"))

    def test_icons(self):
        for name in [
            f"scalable/apps/{APP_ID}.svg",
            f"scalable/mimetypes/{APP_ID}.Game.svg",
            f"symbolic/apps/{APP_ID}-symbolic.svg",
        ]:
            icon = ElementTree.parse(self.data(f"icons/hicolor/{name}")).getroot()
            self.assertEqual(icon.get("width"), "16" if "symbolic" in name else "128")

    def test_saved_games_are_recognised(self):
        shared = {"XDG_DATA_HOME": str(self.dirs["datadir"])}
        self.assertEqual(self.run_tool("update-mime-database", self.data("mime"), **shared), "")

        by_name, by_content = self.folder / "a.rowan", self.folder / "no extension"
        by_name.write_text("[rowan game]\n")
        by_content.write_text("My best game\n[Rowan Game]\nVersion=1\n")
        for path in by_name, by_content:
            facts = self.run_tool("gio", "info", path, **shared)
            self.assertIn("standard::content-type: application/x-rowan-game", facts)
            self.assertIn(f"standard::icon: {APP_ID}.Game", facts)

    def test_other_programs_files_are_offered(self):
        shared = {"XDG_DATA_HOME": str(self.dirs["datadir"])}
        self.run_tool("update-mime-database", self.data("mime"), **shared)
        entry = self.data(f"applications/{APP_ID}.desktop").read_text()
        offered = entry.split("MimeType=")[1].splitlines()[0].split(";")
        (self.folder / "linker.lib").write_text("!<arch>\n")

        samples = SOURCE / "tests/formats/samples"
        ours = [samples / name for name in ("standard.psq", "tree.lib", "league.rif")]
        for path in [*ours, samples / "renju.sgf", self.folder / "linker.lib"]:
            facts = self.run_tool("gio", "info", "-a", "standard::content-type", path, **shared)
            self.assertEqual(facts.split()[-1] in offered, path in ours, facts)

    def test_translations(self):
        for path in (SOURCE / "po").glob("*.po"):
            self.assertTrue((self.dirs["localedir"] / path.stem / "LC_MESSAGES/rowan.mo").exists())


if __name__ == "__main__":
    unittest.main()

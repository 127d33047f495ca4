"""Runs the programs of the build folder as a user would."""

import json
import os
import pathlib
import subprocess
import tempfile
import unittest

PROGRAMS = pathlib.Path(os.environ["G_TEST_BUILDDIR"]).parent / "src" / "cli"
SAMPLES = pathlib.Path(__file__).resolve().parent.parent / "formats" / "samples"


class TerminalTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = pathlib.Path(folder.name)
        self.environment = {k: v for k, v in os.environ.items() if not k.startswith("XDG_")}
        self.environment["HOME"] = folder.name
        self.library = self.folder / ".local" / "share" / "rowan" / "games"

    def call(self, *arguments, text="", status=0, program="rowan-cli"):
        done = subprocess.run(
            [str(PROGRAMS / program), *map(str, arguments)],
            input=text,
            capture_output=True,
            encoding="utf-8",
            cwd=self.folder,
            env=self.environment,
        )
        self.assertEqual(done.returncode, status, done.stderr)
        return done

    def show(self, *arguments, text=""):
        return json.loads(self.call("show", "--json", *arguments, text=text).stdout)

    def games(self, *arguments):
        return json.loads(self.call("games", "--json", *arguments).stdout)

"""Installs the build into a private folder, as a packager does."""

import json
import os
import subprocess
from pathlib import Path


def install(folder):
    """Returns the directories that meson's options name, such as "bindir", below the folder."""
    build = Path(os.environ["G_TEST_BUILDDIR"]).parent

    # Working in a mirror of the build folder spares the log that `ninja uninstall` relies on.
    mirror = folder / "build"
    (mirror / "meson-logs").mkdir(parents=True)
    for entry in build.iterdir():
        if entry.name != "meson-logs":
            (mirror / entry.name).symlink_to(entry)

    root = folder / "root"
    command = ["install", "-C", mirror, "--no-rebuild", "--quiet", "--destdir", root]
    subprocess.run([os.environ["ROWAN_MESON"], *command], check=True)

    listed = json.loads((build / "meson-info" / "intro-buildoptions.json").read_text())
    options = {option["name"]: option["value"] for option in listed}
    return {"root": root} | {
        name: root / Path(options["prefix"], options[name]).relative_to("/")
        for name in ("bindir", "datadir", "localedir")
    }

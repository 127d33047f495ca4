"""Each layer uses only what docs/architecture.md allows it."""

import graphlib
import re
import unittest

import project

# What an include belongs to, by how its name starts. The C library and GLib are open to all.
LIBRARIES = {
    "gobject": ("glib-object.h", "gobject/"),
    "gio": ("gio/",),
    "json": ("json-glib/",),
    "sqlite": ("sqlite3",),
    "cairo": ("cairo", "pango/"),
    "gtk": ("gtk/", "gdk/", "gsk/", "gdk-pixbuf/", "graphene", "adwaita.h"),
}

MAY_USE: dict[str, set[str]] = {
    "core": set(),
    "formats": {"core", "gio"},
    "engine": {"core"},
    "model": {"core", "formats", "engine", "gobject", "gio", "sqlite"},
    "render": {"core", "cairo"},
    "ui": {"core", "model", "render", "gobject", "gio", "cairo", "gtk"},
    "cli": {"core", "formats", "engine", "model", "render", "gobject", "gio", "cairo", "json"},
    "tools": {"core", "formats", "engine", "model", "render", "gobject", "gio", "cairo", "json"},
}

# These come with <glib.h> or <gio/gio.h>, so only a call gives them away.
FILES = r"g_file_\w+|g_mapped_file_\w+|g_key_file_(load_from|save_to)_file|g_fopen|fopen"
CLOCK = r"g_get_(monotonic|real)_time|g_date_time_new_now\w*|g_timer_new"
MAIN_LOOP = r"g_main_\w+|g_idle_add\w*|g_timeout_add\w*"
NEVER_CALLS = {
    "core": f"{FILES}|{CLOCK}|{MAIN_LOOP}",
    "formats": FILES,
    "engine": MAIN_LOOP,
    "model": r"g_settings_\w+",
}


def owner(header):
    for library, prefixes in LIBRARIES.items():
        if header.startswith(prefixes):
            return library
    return next((part for part in header.split("/")[:-1] if part in MAY_USE), None)


def faults(layer, code):
    for number, line in enumerate(project.without_comments(code).splitlines(), 1):
        include = re.match(r'\s*#\s*include\s*["<](.+?)[">]', line)
        if include and owner(include[1]) not in MAY_USE[layer] | {layer, None}:
            yield f"{number}: {layer} may not include {include[1]}"
        call = layer in NEVER_CALLS and re.search(rf"\b({NEVER_CALLS[layer]}) ?\(", line)
        if call:
            yield f"{number}: {layer} may not call {call[1]}"


class Layers(unittest.TestCase):
    def test_sources(self):
        found = []
        for path in project.files("src", ".c", ".h"):
            # Only the window's main.c lies directly in src.
            layer = path.parts[1] if len(path.parts) > 2 else "ui"
            found += [f"{path}:{fault}" for fault in faults(layer, project.read(path))]
        self.assertFalse(found, "\n" + "\n".join(found))

    def test_no_circles(self):
        """A header and its source count as one file."""
        uses: dict[str, set[str]] = {}
        for path in project.files("src", ".c", ".h"):
            name = str(path.relative_to("src").with_suffix(""))
            included = re.findall(r'^#include "(.+)\.h"', project.read(path), re.M)
            uses.setdefault(name, set()).update(set(included) - {name})
        graphlib.TopologicalSorter(uses).prepare()

    def test_faults_are_seen(self):
        for layer, code in [
            ("ui", '#include "engine/rowan-engine.h"'),
            ("ui", '#include "../engine/rowan-engine.h"'),
            ("cli", "#include <gtk/gtk.h>"),
            ("core", "# include <gio/gio.h>"),
            ("model", "settings = g_settings_new (APP_ID);"),
        ]:
            with self.subTest(code):
                self.assertEqual(len(list(faults(layer, code))), 1)


if __name__ == "__main__":
    unittest.main()

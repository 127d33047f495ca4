"""The Flatpak manifest builds this checkout offline and asks for no more than the game needs."""

import json
import re
import unittest

import project

MANIFEST = json.loads(project.read(f"{project.APP_ID}.json"))


class Manifest(unittest.TestCase):
    def test_identity(self):
        self.assertEqual(MANIFEST["id"], project.APP_ID)
        self.assertEqual(MANIFEST["runtime"], "org.gnome.Platform")
        self.assertEqual(MANIFEST["sdk"], "org.gnome.Sdk")
        self.assertRegex(MANIFEST["runtime-version"], r"^\d+$")
        desktop_file = project.read(f"data/{project.APP_ID}.desktop.in")
        self.assertIn(f"\nExec={MANIFEST['command']} ", desktop_file)

    def test_only_display_and_sound_are_open(self):
        self.assertCountEqual(
            MANIFEST["finish-args"],
            ["--device=dri", "--share=ipc", "--socket=wayland", "--socket=fallback-x11"]
            + ["--socket=pulseaudio"],
        )

    def test_builds_this_checkout_offline(self):
        (module,) = MANIFEST["modules"]
        self.assertEqual([(s["type"], s["path"]) for s in module["sources"]], [("dir", ".")])
        self.assertNotIn("--share=network", json.dumps(MANIFEST))

    def test_options_exist(self):
        options = re.findall(r"option\('([\w-]+)'", project.read("meson_options.txt"))
        for name in re.findall(r'"-D([\w-]+)=', json.dumps(MANIFEST)):
            self.assertIn(name, options)


if __name__ == "__main__":
    unittest.main()

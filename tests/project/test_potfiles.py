"""po/POTFILES.in lists every file with text to translate, and po/LINGUAS every translation."""

import re
import unittest

import project

MARKED = re.compile(r'\b(_|N_|C_|NC_|Q_|\w*ngettext) ?\(\s*("|NULL|GETTEXT)|translatable="(yes|true)"')


def entries(path):
    return [line for line in project.read(path).splitlines() if line and not line.startswith("#")]


class Potfiles(unittest.TestCase):
    def test_nothing_is_missing(self):
        wanted = project.files("data", ".desktop.in", ".xml.in", ".gschema.xml")
        for path in project.files("src", ".c", ".h", ".ui"):
            if MARKED.search(project.read(path)):
                wanted.append(path)
        missing = {str(path) for path in wanted} - set(entries("po/POTFILES.in"))
        self.assertFalse(missing, "add these to po/POTFILES.in")

    def test_entries_exist_once(self):
        listed = entries("po/POTFILES.in")
        self.assertEqual([name for name in listed if not (project.SOURCE / name).is_file()], [])
        self.assertEqual([name for name in listed if listed.count(name) > 1], [])

    def test_linguas(self):
        self.assertEqual(entries("po/LINGUAS"), [path.stem for path in project.files("po", ".po")])


if __name__ == "__main__":
    unittest.main()

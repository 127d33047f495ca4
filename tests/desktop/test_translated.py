"""Under a made-up language that brackets every message, the window shows no other words of ours."""

import re
import subprocess
import unittest
from pathlib import Path

import desktop

KEYWORDS = ["_", "N_", "C_:1c,2", "NC_:1c,2", "g_dngettext:2,3"]
HEADER = """msgid ""
msgstr "Content-Type: text/plain; charset=UTF-8\\nPlural-Forms: nplurals=2; plural=n != 1;\\n"

"""
DIALOGS = ["new-game", "preferences", "help", "shortcuts", "about", "resign"]

# The file's name, cells, and the names that GTK 4.8 makes of types and of lists of keys.
NOT_LANGUAGE = re.compile(
    r"game\.rowan|\b[a-z]\d+\b|(Gtk|Adw|Rowan)[A-Z]\w+|^(\b(Left|Right|Up|Down|Return|space) ?)+$"
)


def make_catalogue(folder):
    def run(*command, text=None):
        options = {"input": text, "text": True, "cwd": desktop.SOURCE}
        return subprocess.check_output(command, **options)

    listed = (desktop.SOURCE / "po/POTFILES.in").read_text().split()
    sources = [name for name in listed if name.startswith("src/")]
    keywords = [f"--keyword={keyword}" for keyword in KEYWORDS]
    template = run("xgettext", "--from-code=UTF-8", "--no-wrap", "-o-", *keywords, *sources)
    english = run("msgen", "--no-wrap", "-", text=HEADER + template.partition("\n\n")[2])

    def bracket(match):
        return f'{match[1]} "⟦"\n{match[2]}"⟧"\n'

    messages = re.sub(r'(?m)^(msgstr\S*) ((?:".*"\n)+)', bracket, english.partition("\n\n")[2])
    messages = re.sub(r'\\n"\n"⟧"', r'⟧\\n"', messages)
    (folder / "xx/LC_MESSAGES").mkdir(parents=True)
    run("msgfmt", "-o", folder / "xx/LC_MESSAGES/rowan.mo", "-", text=HEADER + messages)


def toolkit_text(pid):
    """GTK and libadwaita show words of their own, which their catalogues translate."""
    maps = Path(f"/proc/{pid}/maps").read_text()
    libraries = set(re.findall(r"/\S+/lib(?:gtk-4|adwaita-1)\.so\S*", maps))
    text = b"".join(Path(path).read_bytes() for path in libraries).replace(b"_", b"")
    return text + b"Keyboard Shortcuts\0"  # libadwaita keeps this title compressed.


def own_text():
    """The string literals of Rowan's code and the text of its templates."""
    literals = []
    for suffix, pattern in ("c", r'"((?:\\.|[^"\\\n])*)"'), ("ui", r">([^<>]+)</"):
        for path in (desktop.SOURCE / "src").rglob(f"*.{suffix}"):
            literals += re.findall(pattern, path.read_text(encoding="utf-8"))
    return {words for literal in literals for words in phrases(literal.replace("_", ""))}


def phrases(text):
    """The runs of words between numbers, placeholders and punctuation."""
    return re.findall(r"[^\W\d]{2,}(?: [^\W\d]+)*", re.sub(r"%[-\d.$*]*\w", "0", text))


def without_translations(text):
    count = 1
    while count:
        text, count = re.subn(r"⟦[^⟦⟧]*⟧", "", text)
    return text


class Translated(desktop.DesktopTest):
    def test_window_and_dialogs(self):
        folder = Path.home() / "locale"
        make_catalogue(folder)
        game = desktop.write_game("game.rowan", "connect4", "d1 d2")
        process = self.launch(game, LANGUAGE="xx", ROWAN_LOCALE_DIR=str(folder))
        desktop.find("⟦d2")

        texts = set()

        def read(root):
            for node in desktop.walk(root):
                texts.update({node.get_name(), node.get_description() or ""})
            return True

        desktop.wait_for(lambda: read(desktop.game_window()), "the window's text")
        for name in DIALOGS:
            desktop.activate_action(f"win.{name}")
            desktop.wait_for(lambda: (shown := desktop.dialog()) and read(shown), name)
            desktop.close_dialog()

        self.assertGreater(sum("⟦" in text for text in texts), 100)
        rests = (NOT_LANGUAGE.sub("", without_translations(text)) for text in texts)
        bare = {words for rest in rests for words in phrases(rest)} & own_text()
        toolkit = toolkit_text(process.pid)
        self.assertEqual({words for words in bare if words.encode() + b"\0" not in toolkit}, set())


if __name__ == "__main__":
    unittest.main()

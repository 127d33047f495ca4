"""Drives the real program as people do: by keyboard, and through a screen reader's AT-SPI.

The tests that use this run under support/with-display.sh.
"""

import os
import re
import shutil
import subprocess
import sys
import time
import unittest
from pathlib import Path

APP_ID = "io.github.rowan_game.Rowan"
SOURCE = Path(__file__).resolve().parents[2]
PATIENCE_S = int(os.environ.get("ROWAN_TEST_PATIENCE_S", 60))
ESCAPE_AGAIN_S = 3

# Warnings are fatal to Rowan, but not to this client or to the desktop around it.
FATAL_WARNINGS = {"G_DEBUG": os.environ.pop("G_DEBUG", "fatal-warnings")}
os.environ["GTK_A11Y"] = "atspi"


def give_up(missing):
    print(f"This test needs {missing}.", file=sys.stderr)
    sys.exit(1 if os.environ.get("CI") else 77)


try:
    import gi

    gi.require_version("Atspi", "2.0")
    from gi.repository import Atspi, Gio, GLib
except (ImportError, ValueError):
    give_up("PyGObject and AT-SPI's introspection data")

for tool in ("xdotool", "openbox"):
    if not shutil.which(tool):
        give_up(tool)

# By default a busy program looks like one without windows.
Atspi.set_timeout(PATIENCE_S * 1000, PATIENCE_S * 1000)

FOCUSED = Atspi.StateType.FOCUSED
BUS = Gio.bus_get_sync(Gio.BusType.SESSION)


def use_default_renderer():
    """Has the games that start from now on drawn as players get them, not by cairo."""
    for variable in "GSK_RENDERER", "GDK_DEBUG", "GDK_DISABLE":
        os.environ.pop(variable, None)


def wait_for(condition, what):
    """Returns the first true value of condition(), handling AT-SPI's events meanwhile."""
    deadline = time.monotonic() + PATIENCE_S
    while time.monotonic() < deadline:
        while GLib.MainContext.default().iteration(False):
            pass
        try:
            if value := condition():
                return value
        except GLib.Error:
            pass  # Something went away while it was being read.
        time.sleep(0.02)
    raise AssertionError(f"gave up waiting for {what}")


def call(name, path, method, signature=None, *arguments):
    interface, _, member = method.rpartition(".")
    values = GLib.Variant(signature, arguments) if signature else None
    return BUS.call_sync(name, path, interface, member, values, None, 0, -1, None).unpack()


def tell_bus(method, *arguments):
    bus = "org.freedesktop.DBus"
    return call(bus, "/org/freedesktop/DBus", f"{bus}.{method}", *arguments)


def ask_bus(method, name):
    return tell_bus(method, "(s)", name)[0]


def is_running():
    return ask_bus("NameHasOwner", APP_ID)


def activate_action(name, *parameter):
    """Activates an action such as "app.quit", or one such as "win.undo" in the first window."""
    group, _, action = name.partition(".")
    path = "/" + APP_ID.replace(".", "/") + ("/window/1" if group == "win" else "")
    call(APP_ID, path, "org.gtk.Actions.Activate", "(sava{sv})", action, list(parameter), {})


def xdotool(*arguments):
    return subprocess.run(["xdotool", *arguments], capture_output=True, text=True).stdout.strip()


def press(*keys):
    xdotool("key", *keys)


def active_title():
    return xdotool("getactivewindow", "getwindowname")


def titles():
    found = xdotool("search", "--onlyvisible", "--class", "rowan").split()
    return [xdotool("getwindowname", window) for window in found]


def quit_service():
    """Ends a game that the bus started."""
    if is_running():
        activate_action("app.quit")
    wait_for(lambda: not is_running() and not titles(), "the game to end")


def children(node):
    found = (node.get_child_at_index(index) for index in range(node.get_child_count()))
    return [child for child in found if child is not None]


def walk(node):
    yield node
    for child in children(node):
        yield from walk(child)


def windows():
    return [window for app in children(Atspi.get_desktop(0)) for window in children(app)]


def everything():
    return (node for window in windows() for node in walk(window))


def game_window():
    return next(iter(windows()), None)


def dialog():
    """The open dialog: a window of its own on old toolkits, part of the game's on current ones."""
    found = windows()
    if len(found) > 1:
        return found[-1]
    return next((node for node in everything() if node.get_role_name() in ("dialog", "alert")), None)


def close_dialog():
    # A dialog that is still appearing can miss the key, but a spare one would close the next.
    pressed_at = 0.0

    def is_closed():
        nonlocal pressed_at
        if not dialog():
            return True
        if time.monotonic() - pressed_at > ESCAPE_AGAIN_S:
            press("Escape")
            pressed_at = time.monotonic()
        return False

    wait_for(is_closed, "the dialog to close")
    await_game_window()


def await_game_window():
    """Waits until keys go to the one game window again."""
    wait_for(lambda: not dialog() and titles() == [active_title()], "the game's window")


class ScreenReader:
    """Follows the focus, and notes what Orca would say: new descriptions of the focused object."""

    def __init__(self):
        self.focus = Atspi.get_desktop(0)
        self.heard = []
        self.listener = Atspi.EventListener.new(self.on_event)
        for kind in "state-changed:focused", "property-change:accessible-description":
            self.listener.register(f"object:{kind}")

    def on_event(self, event):
        if event.type.endswith("focused"):
            if event.detail1:
                self.focus = event.source
        elif event.source == self.focus:
            self.heard.append(event.any_data)

    def enter(self, get_window):
        """Looks for the focus, as Orca must in a new window, which GTK 4.8 does not report."""

        def find_focus():
            nodes = walk(window) if (window := get_window()) else []
            return next((n for n in nodes if n.get_state_set().contains(FOCUSED)), None)

        self.heard.clear()
        self.focus = wait_for(find_focus, "the focus to enter a window")

    def expect_focus(self, name):
        wait_for(lambda: self.focus.get_name().startswith(name), f"focus on “{name}”")

    def expect_focus_on_board(self):
        wait_for(lambda: self.focus.get_role_name() == "table cell", "the board")

    def expect_to_hear(self, words):
        wait_for(lambda: any(words in sentence for sentence in self.heard), f"“{words}”")
        self.heard.clear()

    def tab(self):
        before = self.focus
        press("Tab")
        wait_for(lambda: self.focus != before, "Tab to move the focus")
        return self.focus

    def tab_round(self):
        """Yields each stop of the Tab key, until they repeat."""
        seen = []
        while (stop := self.tab()) not in seen:
            seen.append(stop)
            yield stop

    def tab_to(self, name):
        passed = []
        for stop in self.tab_round():
            passed.append(stop.get_name())
            if re.search(rf"\b{name}\b", passed[-1]):
                return
        raise AssertionError(f"Tab does not reach “{name}”, only {passed}")


def find(name, role=None):
    """Waits for something whose name starts with these words."""

    def matches(node):
        # GTK 4.8 leaves the mark of the mnemonic in a button's name.
        return node.get_name().replace("_", "").startswith(name) and role in (None, node.get_role_name())

    return wait_for(lambda: next(filter(matches, everything()), None), f"“{name}”")


def write_game(name, rules, moves):
    path = Path.home() / name
    path.write_text(f"[Rowan Game]\nVersion=1\nRules={rules}\nMoves={moves}\n", encoding="utf-8")
    return path


class DesktopTest(unittest.TestCase):
    """Gives each test a window manager and a Rowan that remembers nothing."""

    @classmethod
    def setUpClass(cls):
        ready = Path.home() / f"openbox-{cls.__name__}"
        manager = subprocess.Popen(
            ["openbox", "--sm-disable", "--startup", f"touch '{ready}'"],
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        cls.addClassCleanup(manager.wait)
        cls.addClassCleanup(manager.terminate)
        wait_for(ready.exists, "the window manager")

    def setUp(self):
        shutil.rmtree(os.environ["XDG_STATE_HOME"], ignore_errors=True)
        shutil.rmtree(Path(os.environ["XDG_DATA_HOME"]) / "rowan" / "games", ignore_errors=True)

    def spawn(self, *arguments, program=None, **environment):
        """Starts the game. When the test ends it must quit cleanly."""
        command = [*(program or [os.environ["ROWAN_PROGRAM"]]), *arguments]
        process = subprocess.Popen(command, env=os.environ | FATAL_WARNINGS | environment)
        self.addCleanup(self.quit, process)
        return process

    def launch(self, *arguments, **options):
        """The same, and waits for its window."""
        process = self.spawn(*arguments, **options)
        wait_for(lambda: process.poll() is not None or (titles() and active_title()), "a window")
        self.assertIsNone(process.poll(), "the game ended by itself")
        return process

    def quit(self, process):
        try:
            if process.poll() is None:
                activate_action("app.quit")
            self.assertEqual(process.wait(PATIENCE_S), 0)
        finally:
            process.kill()

#!/usr/bin/env python3
"""Times the launch of two programs in turn, then reads their memory and idle CPU use.

    tests/support/with-display.sh meson devenv -C _build --workdir "$PWD" \\
      tests/benchmarks/launch.py rowan _build/tests/benchmarks/empty-window

A launch ends when the window shows something, not merely when it is mapped.
"""

import argparse
import ctypes
import os
import shlex
import statistics
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

# Without a window manager, windows open at the top left. This strip crosses their titles.
STRIP = (300, 26, 360, 1)
Z_PIXMAP = 2
SETTLE_S = 2
PATIENCE_S = 30


class Screen:
    def __init__(self):
        pointer, number = ctypes.c_void_p, ctypes.c_int
        self.x11 = ctypes.CDLL("libX11.so.6")
        self.x11.XOpenDisplay.restype = pointer
        self.x11.XDefaultRootWindow.restype = pointer
        self.x11.XGetImage.restype = pointer
        self.x11.XGetImage.argtypes = [pointer, pointer, *[number] * 4, ctypes.c_long, number]
        self.display = pointer(self.x11.XOpenDisplay(None))
        if not self.display:
            raise SystemExit("There is no display; use tests/support/with-display.sh.")
        self.root = self.x11.XDefaultRootWindow(self.display)

    def shows_something(self):
        image = ctypes.c_void_p(self.x11.XGetImage(self.display, self.root, *STRIP, -1, Z_PIXMAP))
        colours = {self.x11.XGetPixel(image, x, 0) for x in range(0, STRIP[2], 2)}
        self.x11.XDestroyImage(image)
        return len(colours) > 3

    def wait_until(self, shown):
        deadline = time.monotonic() + PATIENCE_S
        while self.shows_something() != shown:
            if time.monotonic() > deadline:
                raise SystemExit("The window did not come or go.")
            time.sleep(0.002)


@contextmanager
def running(screen, command):
    """Yields the process and the milliseconds until its window showed."""
    screen.wait_until(shown=False)
    started = time.monotonic()
    with subprocess.Popen(shlex.split(command), stderr=subprocess.DEVNULL) as process:
        try:
            screen.wait_until(shown=True)
            yield process, (time.monotonic() - started) * 1000
        finally:
            process.kill()


def resident_mib(pid):
    return int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGESIZE") / 2**20


def activity(pid):
    """Each thread's nanoseconds on a CPU, and the number of times it was put on one."""
    stats = {path: path.read_text().split() for path in Path(f"/proc/{pid}/task").glob("*/schedstat")}
    return {path: (int(fields[0]), int(fields[2])) for path, fields in stats.items()}


def measure_rest(screen, command, seconds):
    with running(screen, command) as (process, _):
        time.sleep(SETTLE_S)
        before = activity(process.pid)
        time.sleep(seconds)
        cpu_ns = wakeups = 0
        for thread, (ns, count) in activity(process.pid).items():
            cpu_ns += ns - before.get(thread, (0, 0))[0]
            wakeups += count - before.get(thread, (0, 0))[1]
        return (
            f"{resident_mib(process.pid):.1f} MiB resident; left alone for {seconds} s: "
            f"{cpu_ns / 1e6:.1f} ms of CPU, {wakeups} wake-ups"
        )


def spread(values, digits):
    low, middle, high = statistics.quantiles(values, n=4)
    return f"{middle:.{digits}f} (quartiles {low:.{digits}f} to {high:.{digits}f})"


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("command", help="the command that starts Rowan")
    parser.add_argument("peer", help="the command to compare it with")
    parser.add_argument("--rounds", type=int, default=30)
    parser.add_argument("--idle-seconds", type=int, default=5)
    options = parser.parse_args()

    # Both get the default renderer and the accessibility bus, as on a real desktop, and no settings
    # of the user's.
    for variable in "GTK_A11Y", "GSK_RENDERER", "GDK_DEBUG", "GDK_DISABLE":
        os.environ.pop(variable, None)
    os.environ["GSETTINGS_BACKEND"] = "memory"

    screen = Screen()
    commands = (options.command, options.peer)
    rounds = []
    for _ in range(1 + options.rounds):
        times = []
        for command in commands:
            with running(screen, command) as (_, ms):
                times.append(ms)
        rounds.append(times)
    del rounds[0]  # It only fills the caches.

    for command, launches in zip(commands, zip(*rounds)):
        print(f"{command}\n  launch in ms: {spread(launches, 0)}")
        print(f"  {measure_rest(screen, command, options.idle_seconds)}")
    print(f"launch ratio: {spread([ours / theirs for ours, theirs in rounds], 2)}")


if __name__ == "__main__":
    main()

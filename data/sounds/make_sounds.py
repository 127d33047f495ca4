#!/usr/bin/env python3
# SPDX-License-Identifier: GPL-3.0-or-later
"""Synthesises the game's sounds into a folder: make_sounds.py FOLDER.

Each sound is a few strikes on something that rings in decaying sine waves.
"""

import math
import struct
import sys
import wave
from pathlib import Path
from typing import NamedTuple

RATE = 22050
ATTACK_SECONDS = 0.0008
# After this many time constants a wave is 60 dB down.
AUDIBLE_DECAYS = 7


class Partial(NamedTuple):
    ratio: float  # to the pitch
    gain: float
    decay_seconds: float


class Strike(NamedTuple):
    start_seconds: float
    pitch_hz: float
    gain: float
    body: tuple[Partial, ...]


PLASTIC = (Partial(1, 1, 0.016), Partial(2.32, 0.6, 0.009), Partial(4.1, 0.3, 0.005))
SLATE_ON_WOOD = (
    Partial(1, 0.7, 0.022),
    Partial(2.76, 0.8, 0.011),
    Partial(5.4, 0.6, 0.006),
    Partial(8.9, 0.35, 0.003),
)
MARIMBA = (Partial(1, 1, 0.15), Partial(3.93, 0.16, 0.04), Partial(9.2, 0.03, 0.012))


def tune(start_seconds: float, step_seconds: float, *semitones_from_a: int) -> list[Strike]:
    return [
        Strike(start_seconds + i * step_seconds, 440 * 2 ** (semitones / 12), 1, MARIMBA)
        for i, semitones in enumerate(semitones_from_a)
    ]


# The peak level of each, and its strikes. The tunes wait for the last piece to land.
SOUNDS = {
    "disc": (0.22, [Strike(0, 520, 1, PLASTIC), Strike(0.075, 560, 0.3, PLASTIC)]),
    "stone": (0.22, [Strike(0, 340, 1, SLATE_ON_WOOD)]),
    "win": (0.2, tune(0.35, 0.095, 3, 7, 10, 15)),
    "loss": (0.15, tune(0.35, 0.17, -2, -6, -9)),
    "draw": (0.15, tune(0.35, 0.17, -2, -2)),
}


def render(strikes: list[Strike]) -> list[float]:
    samples: list[float] = []
    for strike in strikes:
        start = round(strike.start_seconds * RATE)
        for partial in strike.body:
            length = round(partial.decay_seconds * AUDIBLE_DECAYS * RATE)
            samples.extend([0.0] * (start + length - len(samples)))
            for i in range(length):
                time = i / RATE
                level = min(1, time / ATTACK_SECONDS) * math.exp(-time / partial.decay_seconds)
                phase = math.tau * strike.pitch_hz * partial.ratio * time
                samples[start + i] += strike.gain * partial.gain * level * math.sin(phase)
    return samples


def write(path: Path, samples: list[float], peak: float) -> None:
    scale = peak * 32767 / max(abs(sample) for sample in samples)
    with wave.open(str(path), "wb") as output:
        output.setnchannels(1)
        output.setsampwidth(2)
        output.setframerate(RATE)
        output.writeframes(struct.pack(f"{len(samples)}h", *(round(s * scale) for s in samples)))


def main() -> None:
    for name, (peak, strikes) in SOUNDS.items():
        write(Path(sys.argv[1]) / f"{name}.wav", render(strikes), peak)


if __name__ == "__main__":
    main()

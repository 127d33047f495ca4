"""The tools that make the networks' weights: self-play, and the trainer."""

import itertools
import lzma
import re
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

SELF_PLAY, TRAIN, GAMES, WEIGHTS = sys.argv[1:5]
del sys.argv[1:5]


class Trainer(unittest.TestCase):
    def train(self, rules, games, *options):
        """Returns the weights, and the losses on the games that were held back, by epoch."""
        with tempfile.TemporaryDirectory() as folder:
            output = Path(folder) / "weights.bin"
            command = [TRAIN, *options, "--output", str(output), rules, "/dev/stdin"]
            done = subprocess.run(command, input=games, capture_output=True, text=True, check=False)
            self.assertEqual(done.returncode, 0, done.stderr)
            losses = re.findall(r"checked \d+ positions: value ([\d.]+), stone ([\d.]+)", done.stderr)
            return output.read_bytes(), [float(value) + float(stone) for value, stone in losses]

    def test_it_learns_from_the_stored_games(self):
        with lzma.open(GAMES, "rt") as file:
            games = "".join(itertools.islice(file, 150))

        _, [unlearnt] = self.train("connect6", games, "--epochs=1", "--rate=0")
        _, [_, learnt] = self.train("connect6", games, "--epochs=2", "--rate=0.03")
        kept, [shipped] = self.train("connect6", games, "--epochs=1", "--rate=0", "--resume")
        self.assertLess(learnt, unlearnt)
        self.assertLess(shipped, learnt)
        self.assertEqual(kept, Path(WEIGHTS).read_bytes())

    def test_self_play_repeats_and_can_be_learnt(self):
        for rules in ["connect6", "renju"]:
            command = [SELF_PLAY, rules, "1", "2", "100"]
            games = subprocess.check_output(command, text=True)
            self.assertEqual(subprocess.check_output(command, text=True), games)

            guess, _ = self.train(rules, "")
            weights, _ = self.train(rules, games * 13, "--epochs=2")
            self.assertNotEqual(weights, guess)


if __name__ == "__main__":
    unittest.main()

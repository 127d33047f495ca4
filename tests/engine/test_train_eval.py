"""The tools that make the networks' weights: self-play, and the trainer."""

import re
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

SELF_PLAY, TRAIN, WEIGHTS = sys.argv[1:4]
del sys.argv[1:4]


def play(rules, games):
    return subprocess.check_output([SELF_PLAY, rules, "1", str(games), "100"], text=True)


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

    def test_it_learns(self):
        games = play("connect6", 60)

        _, [unlearnt] = self.train("connect6", games, "--epochs=1", "--rate=0")
        _, [_, learnt] = self.train("connect6", games, "--epochs=2", "--rate=0.01")
        kept, [shipped] = self.train("connect6", games, "--epochs=1", "--rate=0", "--resume")
        self.assertLess(learnt, unlearnt)
        self.assertLess(shipped, learnt)
        self.assertEqual(kept, Path(WEIGHTS).read_bytes())

    def test_self_play_repeats_and_can_be_learnt(self):
        for rules in ["connect6", "renju"]:
            games = play(rules, 4)
            self.assertEqual(play(rules, 4), games)

            guess, _ = self.train(rules, "")
            weights, _ = self.train(rules, games * 30, "--epochs=2")
            self.assertNotEqual(weights, guess)


if __name__ == "__main__":
    unittest.main()

"""That the trainer and the engine mean the same by a network file. Needs `cargo build -p quoridor-train`."""

import os
import subprocess
import tempfile
import unittest
from pathlib import Path

from batches import MOST_DISAGREEMENT, disagreement
from kinds import KINDS
from weights import Weights

ROOT = Path(__file__).resolve().parents[2]
TRAINER = Path(os.environ.get("CARGO_TARGET_DIR", ROOT / "target")) / "debug/quoridor-train"
SHIPPED = sorted((ROOT / "src/ai").glob("*.bin"))


class Networks(unittest.TestCase):
    def gap(self, network: Path, weights: Weights) -> float:
        with tempfile.TemporaryDirectory() as folder:
            games = Path(folder) / "games.bin"
            subprocess.run([TRAINER, "self-play", weights.kind.name, games, "--positions=600"], check=True)
            return disagreement(TRAINER, weights.kind, games, network, weights.outputs)

    def test_the_engine_works_out_what_the_trainer_does(self) -> None:
        self.assertTrue(SHIPPED)
        for network in SHIPPED:
            with self.subTest(network.name):
                weights = Weights.from_bytes(network.read_bytes())
                self.assertEqual(weights.kind.file, network.name)
                self.assertLess(self.gap(network, weights), 0.05)

    def test_other_weights_are_noticed(self) -> None:
        weights = Weights.from_bytes(SHIPPED[0].read_bytes())
        weights.first = (weights.first[0][::-1], weights.first[1])
        self.assertGreater(self.gap(SHIPPED[0], weights), MOST_DISAGREEMENT)

    def test_a_file_comes_back_as_it_was_written(self) -> None:
        for kind in KINDS.values():
            data = Weights.random(kind).to_bytes()
            self.assertEqual(Weights.from_bytes(data).kind, kind)
            self.assertEqual(Weights.from_bytes(data).to_bytes(), data)
            for damaged in (data[1:], data[:-1], data + b"\0"):
                self.assertRaises(ValueError, Weights.from_bytes, damaged)

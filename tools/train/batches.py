"""Batches of positions, as `quoridor-train feed` writes them."""

import subprocess
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from model import INPUTS
from torch import Tensor

MOVE_PLACES = 136
SAMPLE = np.dtype(
    [
        ("inputs", np.uint8, INPUTS // 8),
        ("rows", np.uint8, MOVE_PLACES * 4),
        ("shares", np.uint8, MOVE_PLACES),
        ("value", "<f4"),
    ]
)


@dataclass
class Batch:
    inputs: Tensor
    rows: Tensor
    """For each move, the four outputs that add up to its score. Zeros where there is no move."""
    policy: Tensor
    chance: Tensor


def batches(feeder: Path, files: list[Path], size: int, count: int) -> Iterator[Batch]:
    with subprocess.Popen([feeder, "feed", *files], stdout=subprocess.PIPE) as process:
        assert process.stdout is not None
        for _ in range(count):
            samples = np.frombuffer(process.stdout.read(size * SAMPLE.itemsize), SAMPLE, size)
            shares = torch.from_numpy(samples["shares"].astype(np.float32))
            yield Batch(
                inputs=torch.from_numpy(np.unpackbits(samples["inputs"], 1, bitorder="little")),
                rows=torch.from_numpy(samples["rows"].astype(np.int64)),
                policy=shares / shares.sum(1, keepdim=True),
                chance=torch.from_numpy((samples["value"] + 1) / 2),
            )

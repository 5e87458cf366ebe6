"""Batches of positions, as `quoridor-train feed` writes them."""

import subprocess
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from kinds import Kind
from weights import BIAS_STEPS, OUTPUTS, PHASES, Floats

MOVE_PLACES = 136
# The engine's whole numbers move an output by about 0.02. A fault in either half moves it by far more.
MOST_DISAGREEMENT = 0.25


@dataclass
class Batch:
    phase_sizes: list[int]
    """The positions are in the order of their phases, and each has so many."""
    inputs: NDArray[np.uint8]
    terms: NDArray[np.uint8]
    """For each term and move, the output that it stands for. Zeros where there is no move."""
    policy: Floats
    chances: Floats
    """For each seat, from the mover's on."""
    engine_outputs: Floats
    """Empty unless they were asked for."""


def batches(
    feeder: Path, kind: Kind, files: list[Path], size: int, count: int, outputs_of: Path | None = None
) -> Iterator[Batch]:
    layout = np.dtype(
        [
            ("phase", np.uint8),
            ("inputs", np.uint8, (kind.inputs // 8,)),
            ("terms", np.uint8, (kind.terms, MOVE_PLACES)),
            ("shares", np.uint8, (MOVE_PLACES,)),
            ("chances", "<f4", (kind.seats,)),
            ("outputs", "<i2", (OUTPUTS if outputs_of else 0,)),
        ]
    )
    command = [feeder, "feed", *files, *([f"--outputs-of={outputs_of}"] if outputs_of else [])]
    with subprocess.Popen([str(word) for word in command], stdout=subprocess.PIPE) as process:
        assert process.stdout is not None
        for _ in range(count):
            data = process.stdout.read(size * layout.itemsize)
            if len(data) < size * layout.itemsize:
                raise subprocess.CalledProcessError(process.wait(), process.args)
            samples = np.frombuffer(data, layout)
            samples = samples[np.argsort(samples["phase"])]
            shares = samples["shares"].astype(np.float32)
            yield Batch(
                phase_sizes=np.bincount(samples["phase"], minlength=PHASES).tolist(),
                inputs=np.unpackbits(samples["inputs"], 1, bitorder="little"),
                terms=samples["terms"].copy(),
                policy=shares / shares.sum(1, keepdims=True),
                chances=samples["chances"].copy(),
                engine_outputs=(samples["outputs"] / BIAS_STEPS).astype(np.float32),
            )


def disagreement(
    feeder: Path,
    kind: Kind,
    games: Path,
    network: Path,
    run: Callable[[NDArray[np.uint8], list[int]], Floats],
) -> float:
    """How far the outputs of `run` are from those of the engine with `network`, on average."""
    (batch,) = batches(feeder, kind, [games], 512, 1, network)
    # The engine leaves out the outputs for fences where none can be placed.
    used = np.zeros(batch.engine_outputs.shape, bool)
    np.put_along_axis(used, batch.terms.reshape(len(used), -1).astype(np.intp), True, 1)
    used[:, : kind.seats] = True
    return float(np.abs(run(batch.inputs, batch.phase_sizes) - batch.engine_outputs)[used].mean())

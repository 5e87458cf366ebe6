"""A network's weights as real numbers, and their file: see src/ai/net/weights.rs."""

import io
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from kinds import KINDS, Kind

Floats = NDArray[np.float32]
# Weights input by input, and biases.
Layer = tuple[Floats, Floats]

MAGIC = b"QNET"
VERSION = 3
WIDE, NARROW, OUTPUTS = 256, 64, 256
HEAD_SHAPES = [(WIDE, NARROW), (NARROW, NARROW), (NARROW, OUTPUTS)]
PHASES = 6
MOST_ACTIVE = 8.0
# Stored numbers count in so many parts of 1: each layer's weights, and then biases and outputs.
WEIGHT_STEPS = (64, 128, 128, 128)
BIAS_STEPS = 64


def header(kind: Kind) -> bytes:
    return MAGIC + bytes([VERSION, kind.number])


def read_layer(file: io.BytesIO, shape: tuple[int, int], steps: int) -> Layer:
    weights = np.frombuffer(file.read(shape[0] * shape[1]), np.int8).reshape(shape)
    biases = np.frombuffer(file.read(2 * shape[1]), "<i2", shape[1])
    return (weights / steps).astype(np.float32), (biases / BIAS_STEPS).astype(np.float32)


def stored_layer(layer: Layer, steps: int) -> bytes:
    weights = (layer[0] * steps).round().clip(-127, 127).astype(np.int8)
    return weights.tobytes() + (layer[1] * BIAS_STEPS).round().astype("<i2").tobytes()


@dataclass
class Weights:
    kind: Kind
    first: Layer
    heads: list[list[Layer]]
    """The three later layers, for each phase."""

    @staticmethod
    def random(kind: Kind) -> "Weights":
        def layer(shape: tuple[int, int], spread: float) -> Layer:
            weights = np.random.default_rng().normal(0, spread, shape)
            return weights.astype(np.float32), np.zeros(shape[1], np.float32)

        head = list(map(layer, HEAD_SHAPES, (0.05, 0.08, 0.01)))
        return Weights(kind, layer((kind.inputs, WIDE), 0.05), [head] * PHASES)

    @staticmethod
    def from_bytes(data: bytes) -> "Weights":
        kind = next((kind for kind in KINDS.values() if data.startswith(header(kind))), None)
        if kind is None:
            raise ValueError("the file is not a network of this version")
        file, heads = io.BytesIO(data.removeprefix(header(kind))), []
        first = read_layer(file, (kind.inputs, WIDE), WEIGHT_STEPS[0])
        while file.tell() < len(file.getbuffer()):
            heads.append(
                [read_layer(file, *each) for each in zip(HEAD_SHAPES, WEIGHT_STEPS[1:], strict=True)]
            )
        if len(heads) not in (1, PHASES):
            raise ValueError("the network file has the wrong length")
        return Weights(kind, first, heads * (PHASES // len(heads)))

    def to_bytes(self) -> bytes:
        later = (stored for head in self.heads for stored in map(stored_layer, head, WEIGHT_STEPS[1:]))
        return b"".join([header(self.kind), stored_layer(self.first, WEIGHT_STEPS[0]), *later])

    def outputs(self, inputs: NDArray[np.uint8], phase_sizes: list[int]) -> Floats:
        """What the network makes of inputs that are in the order of their phases, without PyTorch."""

        def applied(layer: Layer, activations: Floats) -> Floats:
            sums: Floats = activations @ layer[0] + layer[1]
            return sums

        first, outputs = applied(self.first, inputs.astype(np.float32)).clip(0, MOST_ACTIVE), []
        for head, part in zip(self.heads, np.split(first, np.cumsum(phase_sizes)[:-1]), strict=True):
            second = applied(head[0], part).clip(0, MOST_ACTIVE)
            outputs.append(applied(head[2], second + applied(head[1], second).clip(0, MOST_ACTIVE)))
        return np.concatenate(outputs)

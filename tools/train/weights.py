"""A network's weights as real numbers, and their file: see src/ai/net/weights.rs."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from kinds import KINDS, Kind

Floats = NDArray[np.float32]

MAGIC = b"QNET"
VERSION = 3
WIDE, NARROW, OUTPUTS = 256, 64, 256
MOST_ACTIVE = 8.0
# Stored numbers count in so many parts of 1: each layer's weights, and then biases and outputs.
WEIGHT_STEPS = (64, 128, 128, 128)
BIAS_STEPS = 64


def header(kind: Kind) -> bytes:
    return MAGIC + bytes([VERSION, kind.number])


def shapes(inputs: int) -> list[tuple[int, int]]:
    return [(inputs, WIDE), (WIDE, NARROW), (NARROW, NARROW), (NARROW, OUTPUTS)]


@dataclass
class Weights:
    kind: Kind
    layers: list[tuple[Floats, Floats]]
    """Each layer's weights, input by input, and its biases."""

    @staticmethod
    def random(kind: Kind) -> "Weights":
        rng = np.random.default_rng()
        layers = [
            (rng.normal(0, spread, shape).astype(np.float32), np.zeros(shape[1], np.float32))
            for shape, spread in zip(shapes(kind.inputs), (0.05, 0.05, 0.08, 0.01), strict=True)
        ]
        return Weights(kind, layers)

    @staticmethod
    def from_bytes(data: bytes) -> "Weights":
        kind = next((kind for kind in KINDS.values() if data.startswith(header(kind))), None)
        if kind is None:
            raise ValueError("the file is not a network of this version")
        offset, layers = len(header(kind)), []
        for (inputs, outputs), steps in zip(shapes(kind.inputs), WEIGHT_STEPS, strict=True):
            weights = np.frombuffer(data, np.int8, inputs * outputs, offset).reshape(inputs, outputs)
            biases = np.frombuffer(data, "<i2", outputs, offset + weights.nbytes)
            offset += weights.nbytes + biases.nbytes
            layers.append(((weights / steps).astype(np.float32), (biases / BIAS_STEPS).astype(np.float32)))
        if offset != len(data):
            raise ValueError("the network file is too long")
        return Weights(kind, layers)

    def to_bytes(self) -> bytes:
        data = header(self.kind)
        for (weights, biases), steps in zip(self.layers, WEIGHT_STEPS, strict=True):
            data += (weights * steps).round().clip(-127, 127).astype(np.int8).tobytes()
            data += (biases * BIAS_STEPS).round().astype("<i2").tobytes()
        return data

    def outputs(self, inputs: NDArray[np.uint8]) -> Floats:
        """What the network makes of a batch of inputs, without PyTorch."""

        def layer(index: int, activations: Floats) -> Floats:
            weights, biases = self.layers[index]
            sums: Floats = activations @ weights + biases
            return sums

        first = layer(0, inputs.astype(np.float32)).clip(0, MOST_ACTIVE)
        second = layer(1, first).clip(0, MOST_ACTIVE)
        third = layer(2, second).clip(0, MOST_ACTIVE)
        return layer(3, second + third)

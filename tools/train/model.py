"""The network of src/ai/net, in a form that can be trained, and its file."""

from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn

HEADER = b"QNET\x01"
INPUTS, WIDE, NARROW, OUTPUTS = 768, 256, 64, 256
MOST_ACTIVE = 8.0
BIAS_STEPS = 64


class Layer(nn.Module):
    """A linear layer whose weights are stored as bytes, counting in 1/steps."""

    def __init__(self, inputs: int, outputs: int, steps: int, spread: float) -> None:
        super().__init__()
        self.steps = steps
        self.weight = nn.Parameter(torch.randn(inputs, outputs) * spread)
        self.bias = nn.Parameter(torch.zeros(outputs))

    def forward(self, inputs: Tensor) -> Tensor:
        return torch.addmm(self.bias, inputs, self.weight)

    def keep_storable(self) -> None:
        self.weight.data.clamp_(-127 / self.steps, 127 / self.steps)

    def to_bytes(self) -> bytes:
        weights = (self.weight.data * self.steps).round().to(torch.int8)
        biases = (self.bias.data * BIAS_STEPS).round().numpy().astype("<i2")
        return weights.numpy().tobytes() + biases.tobytes()

    def read(self, data: bytes) -> bytes:
        """Takes this layer from the front of `data`, and returns the rest."""
        count = self.weight.numel()
        weights = np.frombuffer(data, np.int8, count).reshape(self.weight.shape)
        biases = np.frombuffer(data, "<i2", len(self.bias), count)
        self.weight.data = torch.tensor(weights / self.steps, dtype=torch.float32)
        self.bias.data = torch.tensor(biases / BIAS_STEPS, dtype=torch.float32)
        return data[count + biases.nbytes :]


class Model(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.first = Layer(INPUTS, WIDE, steps=64, spread=0.1)
        self.second = Layer(WIDE, NARROW, steps=128, spread=0.05)
        self.third = Layer(NARROW, NARROW, steps=128, spread=0.08)
        self.last = Layer(NARROW, OUTPUTS, steps=128, spread=0.01)

    def layers(self) -> list[Layer]:
        return [self.first, self.second, self.third, self.last]

    def forward(self, inputs: Tensor) -> tuple[Tensor, Tensor]:
        """Returns the outputs, and the mean activation."""
        first = nn.functional.hardtanh(self.first(inputs), 0, MOST_ACTIVE)
        second = nn.functional.hardtanh(self.second(first), 0, MOST_ACTIVE)
        third = nn.functional.hardtanh(self.third(second), 0, MOST_ACTIVE)
        return self.last(second + third), first.mean() + (second.mean() + third.mean()) / 2

    def to_bytes(self) -> bytes:
        return HEADER + b"".join(layer.to_bytes() for layer in self.layers())

    def load(self, path: Path) -> None:
        data = path.read_bytes()
        if not data.startswith(HEADER):
            raise ValueError(f"{path} is not a network of this version")
        data = data.removeprefix(HEADER)
        for layer in self.layers():
            data = layer.read(data)

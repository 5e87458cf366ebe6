"""The network of src/ai/net, in a form that can be trained."""

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

from weights import MOST_ACTIVE, WEIGHT_STEPS, Floats, Weights

DEVICE = torch.accelerator.current_accelerator(check_available=True) or torch.device("cpu")


class Model(nn.Module):
    def __init__(self, start: Weights) -> None:
        super().__init__()
        self.kind = start.kind
        self.weights = nn.ParameterList(torch.tensor(weights) for weights, _ in start.layers)
        self.biases = nn.ParameterList(torch.tensor(biases) for _, biases in start.layers)
        self.to(DEVICE)

    def forward(self, inputs: Tensor) -> tuple[Tensor, Tensor]:
        """Returns the outputs, and the mean activation."""
        first = nn.functional.hardtanh(self.layer(0, inputs), 0, MOST_ACTIVE)
        second = nn.functional.hardtanh(self.layer(1, first), 0, MOST_ACTIVE)
        third = nn.functional.hardtanh(self.layer(2, second), 0, MOST_ACTIVE)
        return self.layer(3, second + third), first.mean() + (second.mean() + third.mean()) / 2

    def layer(self, index: int, inputs: Tensor) -> Tensor:
        # The sums use the weights as they will be stored, and the gradient goes to the exact ones.
        weights, steps = self.weights[index], WEIGHT_STEPS[index]
        rounding = weights.detach().mul(steps).round_().div_(steps).sub_(weights.detach())
        return torch.addmm(self.biases[index], inputs, weights + rounding)

    def outputs(self, inputs: NDArray[np.uint8]) -> Floats:
        with torch.no_grad():
            outputs: Floats = self(torch.from_numpy(inputs).to(DEVICE).float())[0].cpu().numpy()
        return outputs

    def keep_storable(self) -> None:
        for weights, steps in zip(self.weights, WEIGHT_STEPS, strict=True):
            weights.data.clamp_(-127 / steps, 127 / steps)

    def export(self) -> Weights:
        layers = zip(self.weights, self.biases, strict=True)
        return Weights(self.kind, [(w.data.cpu().numpy(), b.data.cpu().numpy()) for w, b in layers])

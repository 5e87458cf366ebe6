"""The network of src/ai/net, in a form that can be trained."""

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

from weights import MOST_ACTIVE, PHASES, WEIGHT_STEPS, Floats, Layer, Weights

DEVICE = torch.accelerator.current_accelerator(check_available=True) or torch.device("cpu")


class StoredLayer(nn.Module):
    """Weights input by input, and then the biases as a last row, so that the optimiser sees one matrix."""

    def __init__(self, start: Layer, steps: int) -> None:
        super().__init__()
        self.rows, self.steps = nn.Parameter(torch.tensor(np.vstack(start))), steps

    def stored(self, shared: Tensor | None = None) -> tuple[Tensor, Tensor]:
        """The weights as the file will hold them, and the biases. The gradient goes to the exact ones."""
        rows = self.rows if shared is None else self.rows + shared
        exact = rows[:-1].detach()
        rounded = exact.mul(self.steps).round_().clamp_(-127, 127).div_(self.steps)
        return rows[:-1] + (rounded - exact), rows[-1]


class Model(nn.Module):
    """A phase's later layers are a shared part plus its own, so each phase learns from the others."""

    def __init__(self, start: Weights) -> None:
        super().__init__()
        self.kind = start.kind
        self.first = StoredLayer(start.first, WEIGHT_STEPS[0])
        self.heads = nn.ModuleList(
            nn.ModuleList(map(StoredLayer, head, WEIGHT_STEPS[1:])) for head in start.heads
        )
        self.shared = nn.ParameterList(torch.zeros_like(layer.rows) for layer in self.heads[0])
        for index, shared in enumerate(self.shared):
            shared.data += sum(head[index].rows.data for head in self.heads) / PHASES
            for head in self.heads:
                head[index].rows.data -= shared.data
        self.to(DEVICE)

    def forward(self, inputs: Tensor, phase_sizes: list[int]) -> tuple[Tensor, Tensor]:
        """Returns the outputs, and the mean activation. The inputs are in the order of their phases."""
        first = active(applied(self.first.stored(), inputs))
        outputs, narrow = [], []
        for phase, part in enumerate(first.split(phase_sizes)):
            layers = self.head(phase)
            second = active(applied(layers[0], part))
            narrow.append(second + active(applied(layers[1], second)))
            outputs.append(applied(layers[2], narrow[-1]))
        return torch.cat(outputs), first.mean() + torch.cat(narrow).mean() / 2

    def head(self, phase: int) -> list[tuple[Tensor, Tensor]]:
        return [layer.stored(shared) for layer, shared in zip(self.heads[phase], self.shared, strict=True)]

    def outputs(self, inputs: NDArray[np.uint8], phase_sizes: list[int]) -> Floats:
        with torch.no_grad():
            outputs: Floats = self(torch.from_numpy(inputs).to(DEVICE).float(), phase_sizes)[0].cpu().numpy()
        return outputs

    def keep_storable(self) -> None:
        later = (pair for head in self.heads for pair in zip(head, self.shared, strict=True))
        for layer, shared in [(self.first, torch.zeros_like(self.first.rows)), *later]:
            most, rest = 127 / layer.steps, shared.data[:-1]
            layer.rows.data[:-1].clamp_(-most - rest, most - rest)

    def export(self) -> Weights:
        def plain(layer: tuple[Tensor, Tensor]) -> Layer:
            return layer[0].detach().cpu().numpy(), layer[1].detach().cpu().numpy()

        heads = [[plain(layer) for layer in self.head(phase)] for phase in range(PHASES)]
        return Weights(self.kind, plain(self.first.stored()), heads)


def applied(layer: tuple[Tensor, Tensor], inputs: Tensor) -> Tensor:
    return torch.addmm(layer[1], inputs, layer[0])


def active(sums: Tensor) -> Tensor:
    return nn.functional.hardtanh(sums, 0, MOST_ACTIVE)

"""Fitting a network to self-play positions."""

from collections.abc import Iterable

import numpy as np
import torch
from pytorch_optimizer import SOAP
from torch import Tensor
from torch.nn import functional

from batches import Batch
from model import DEVICE, Model

VALUE_WEIGHT = 4.0
# The engine skips activations that are zero, so it pays to have few that are not.
ACTIVITY_COST = 0.1
WEIGHT_DECAY = 0.1
HALF_PRECISION = DEVICE.type == "cpu" and torch.cpu._is_avx512_bf16_supported()


def losses(model: Model, batch: Batch) -> tuple[Tensor, Tensor, Tensor]:
    """The policy's and the value's cross-entropy, and the mean activation."""
    # NumPy widens bytes many times faster than PyTorch does on a processor.
    bits = batch.inputs.astype(np.float32) if DEVICE.type == "cpu" and not HALF_PRECISION else batch.inputs
    arrays = (bits, batch.terms, batch.policy, batch.chances)
    inputs, terms, shares, chances = (torch.from_numpy(array).to(DEVICE) for array in arrays)
    with torch.autocast("cpu", torch.bfloat16, enabled=HALF_PRECISION):
        outputs, activity = model(
            inputs.to(torch.bfloat16 if HALF_PRECISION else torch.float32), batch.phase_sizes
        )
    outputs = outputs.float()
    logits = outputs.gather(1, terms.flatten(1).long()).view(terms.shape).sum(1)
    logits = logits.masked_fill(terms[:, 0] == 0, -30.0)
    policy = functional.cross_entropy(logits, shares)
    if model.kind.seats == 2:
        value = functional.binary_cross_entropy_with_logits(outputs[:, 0], chances[:, 0])
    else:
        value = functional.cross_entropy(outputs[:, : model.kind.seats], chances)
    return policy, value, activity.float()


def optimiser_for(model: Model) -> torch.optim.Optimizer:
    """Many inputs say nearly the same, and SOAP, unlike Adam, takes that into account."""
    optimiser: torch.optim.Optimizer = SOAP(
        model.parameters(), betas=(0.9, 0.98), weight_decay=WEIGHT_DECAY, precondition_frequency=40
    )
    return optimiser


def learn(
    model: Model, optimiser: torch.optim.Optimizer, batches: Iterable[Batch], steps: int, rate: float
) -> str:
    """Trains with a rate that rises quickly and falls to nothing, and describes the last losses."""
    recent = torch.zeros(3, device=DEVICE)
    kind = model.kind
    pictured = torch.tensor([[kind.pictures_board(index)] for index in range(kind.inputs)], device=DEVICE)
    for step, batch in enumerate(batches):
        step_rate = rate * min((step + 1) / 20, 1 - step / steps)
        for group in optimiser.param_groups:
            group["lr"] = step_rate
        policy, value, activity = losses(model, batch)
        optimiser.zero_grad()
        (policy + VALUE_WEIGHT * value + ACTIVITY_COST * activity).backward()
        optimiser.step()
        model.first.rows.data[:-1].mul_(1 - step_rate * kind.board_decay * pictured)
        model.keep_storable()
        recent.lerp_(torch.stack([policy, value, activity]).detach(), max(0.01, 1 / (step + 1)))
    return "policy {:.3f}, value {:.4f}, activity {:.2f}".format(*recent)

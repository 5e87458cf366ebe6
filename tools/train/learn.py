"""Fitting the network to self-play positions."""

from collections.abc import Iterable

import torch
from batches import MOVE_PLACES, Batch
from model import Model
from torch import Tensor
from torch.nn import functional

VALUE_WEIGHT = 4.0
# The engine skips activations that are zero, so it pays to have few that are not.
ACTIVITY_COST = 0.1
WEIGHT_DECAY = 0.02
HALF_PRECISION = torch.cpu._is_avx512_bf16_supported()


def losses(model: Model, batch: Batch) -> tuple[Tensor, Tensor, Tensor]:
    """The policy's and the value's cross-entropy, and the mean activation."""
    with torch.autocast("cpu", torch.bfloat16, enabled=HALF_PRECISION):
        outputs, activity = model(batch.inputs.to(torch.bfloat16 if HALF_PRECISION else torch.float32))
    outputs = outputs.float()
    scores = outputs.gather(1, batch.rows).view(-1, 4, MOVE_PLACES).sum(1)
    scores = scores.masked_fill(batch.rows[:, :MOVE_PLACES] == 0, -30.0)
    policy = -(batch.policy * scores.log_softmax(1)).sum(1).mean()
    value = functional.binary_cross_entropy_with_logits(outputs[:, 0], batch.chance)
    return policy, value, activity.float()


def optimiser_for(model: Model) -> torch.optim.Optimizer:
    return torch.optim.AdamW(model.parameters(), betas=(0.9, 0.98), weight_decay=WEIGHT_DECAY, fused=True)


def learn(
    model: Model, optimiser: torch.optim.Optimizer, batches: Iterable[Batch], steps: int, rate: float
) -> str:
    """Trains with a rate that rises quickly and falls to nothing, and describes the last losses."""
    recent = torch.zeros(3)
    for step, batch in enumerate(batches):
        for group in optimiser.param_groups:
            group["lr"] = rate * min((step + 1) / 30, 1 - step / steps)
        policy, value, activity = losses(model, batch)
        optimiser.zero_grad()
        (policy + VALUE_WEIGHT * value + ACTIVITY_COST * activity).backward()
        optimiser.step()
        for layer in model.layers():
            layer.keep_storable()
        recent.lerp_(torch.stack([policy, value, activity]).detach(), max(0.01, 1 / (step + 1)))
    return "policy {:.3f}, value {:.4f}, activity {:.2f}".format(*recent)

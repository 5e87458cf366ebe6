"""The networks that there are, as in src/ai/net/kind.rs."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Kind:
    name: str
    number: int
    """Its byte in a network file."""
    file: str
    seats: int
    start: str
    """Where its matches start."""
    exploiters: float
    """The share of its training games in which a script holds one seat."""

    @property
    def inputs(self) -> int:
        return 128 * (2 + 2 * self.seats)

    @property
    def terms(self) -> int:
        """How many outputs add up to a move's logit."""
        return 4 if self.seats == 2 else 5


KINDS = {
    kind.name: kind
    for kind in (
        Kind("classic", 0, "network.bin", 2, "/ / e1 e9 / 10 10 / 1", 0.35),
        Kind("junior", 1, "network-junior.bin", 2, "/ / d1 d7 / 8 8 / 1 / 7", 0.3),
        Kind("multiplayer", 2, "network-multiplayer.bin", 4, "/ / e1 a5 e9 i5 / 5 5 5 5 / 1", 0.1),
    )
}

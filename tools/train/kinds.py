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
    board_decay: float = 0.0
    """Extra weight decay for the inputs that picture the board. A network with few games behind it
    knows each of them by that picture, and learns its result by heart. Lower it as the games mount up."""

    @property
    def inputs(self) -> int:
        return 128 * (5 + 4 * self.seats)

    def pictures_board(self, index: int) -> bool:
        """Whether an input stands for a fence or a square, and not for a count."""
        plane, bit = divmod(index, 128)
        return plane < 2 or bit < 81 if plane < 2 + 2 * self.seats else index < self.inputs - 256

    @property
    def terms(self) -> int:
        """How many outputs add up to a move's logit."""
        return 4 if self.seats == 2 else 5


KINDS = {
    kind.name: kind
    for kind in (
        Kind("classic", 0, "network.bin", 2, "/ / e1 e9 / 10 10 / 1", 0.35),
        Kind("junior", 1, "network-junior.bin", 2, "/ / d1 d7 / 8 8 / 1 / 7", 0.3),
        Kind("multiplayer", 2, "network-multiplayer.bin", 4, "/ / e1 a5 e9 i5 / 5 5 5 5 / 1", 0.1, 1.5),
    )
}

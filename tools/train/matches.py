"""The matches that judge a network in training."""

import shlex
import subprocess
from dataclasses import dataclass
from pathlib import Path

from kinds import Kind

# The sequential test lets a network that is no better through one time in twenty.
PROMOTION_ELO = ("0", "40")


@dataclass
class Arena:
    program: Path
    kind: Kind
    jobs: int

    def contest(self, candidate: Path, champion: Path, games: int, nodes: int, seed: int) -> tuple[bool, str]:
        """Whether the candidate is shown to be the better within so many games, and its score."""
        limits = ["--games", str(games), "--nodes", str(nodes), "--seed", str(seed)]
        # A kind with no network yet has the alpha-beta search for its champion.
        rival = self.engine(champion if champion.exists() else None)
        *_, verdict, score = self.play(self.engine(candidate), rival, *limits, "--sprt", *PROMOTION_ELO)
        return verdict.startswith("SPRT passed"), score

    def face_copier(self, network: Path, games: int, nodes: int, record: Path) -> str:
        """Plays the copier with a deeper search than self-play's, which finds other faults."""
        limits = ["--games", str(games), "--nodes", str(nodes), "--seat", "1", "--opening", "0"]
        return self.play(self.engine(network), "copier", *limits, "--save", str(record))[-1]

    def engine(self, network: Path | None) -> str:
        return shlex.join([str(self.program), "uci", *(["--network", str(network)] if network else [])])

    def play(self, *arguments: str) -> list[str]:
        setting = ["--position", self.kind.start, "--jobs", str(self.jobs), "--adjudicate"]
        command = [str(self.program), "match", *arguments, *setting]
        result = subprocess.run(command, capture_output=True, text=True, check=False)
        if result.returncode != 0:
            raise RuntimeError(f"{shlex.join(command)} failed: {result.stderr}")
        return result.stdout.splitlines()

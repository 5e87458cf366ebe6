"""Self-play, train, match, promote: improves the engine's network, one generation after another.

Stop it at any time. Run again, it goes on from its folder, or else from the network alone.
"""

import argparse
import os
import re
import shlex
import subprocess
from pathlib import Path

import torch
from batches import batches
from learn import learn, optimiser_for
from model import Model

ROOT = Path(__file__).resolve().parents[2]
BATCH = 512
STORED_SAMPLE_BYTES = 64
# A candidate is nearly always a little better, so it has only to win its match, not to prove it.
PROMOTION_SCORE = 50.0


def options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.ArgumentDefaultsHelpFormatter
    )
    add = parser.add_argument
    add("--network", type=Path, default=ROOT / "src/ai/network.bin", help="the champion")
    add("--folder", type=Path, default=ROOT / "training", help="where games are kept")
    add("--programs", type=Path, help="a folder with quoridor and quoridor-train, already built")
    add("--generations", type=int, default=1000, help="how many more to run")
    add("--positions", type=int, default=100_000, help="new positions a generation")
    add("--playouts", type=int, default=320, help="playouts a move in self-play")
    add("--window", type=int, default=2_000_000, help="how many recent positions to learn from")
    add("--reuse", type=float, default=12, help="samples learnt for each new position")
    add("--rate", type=float, default=1e-3, help="the highest learning rate")
    add("--games", type=int, default=100, help="games in a candidate's match")
    return parser.parse_args()


def build(folder: Path) -> Path:
    """Builds for this very processor, apart from the usual build."""
    packages = ["--package", "quoridor-cli", "--package", "quoridor-train"]
    command = ["cargo", "build", "--release", "--target-dir", str(folder / "target"), *packages]
    native = {**os.environ, "RUSTFLAGS": "-C target-cpu=native"}
    subprocess.run(command, cwd=ROOT, env=native, check=True)
    return folder / "target/release"


def recent_games(folder: Path, window: int) -> list[Path]:
    files: list[Path] = []
    for file in sorted(folder.glob("*.bin"), reverse=True):
        files.append(file)
        window -= file.stat().st_size // STORED_SAMPLE_BYTES
        if window <= 0:
            break
    return files


def match(args: argparse.Namespace, candidate: Path, seed: int) -> str:
    program = str(args.programs / "quoridor")
    engines = [shlex.join([program, "uci", "--network", str(n)]) for n in (candidate, args.network)]
    limits = ["--games", str(args.games), "--nodes", str(args.playouts), "--seed", str(seed)]
    command = [program, "match", *engines, *limits, "--adjudicate"]
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout.splitlines()[-1]


def replace(path: Path, data: bytes) -> None:
    """Writes whole or not at all, since the loop may be stopped at any moment."""
    partial = path.with_suffix(".partial")
    partial.write_bytes(data)
    partial.replace(path)


class Learner:
    """The network in training, which goes on learning whether or not it was promoted."""

    def __init__(self, args: argparse.Namespace) -> None:
        self.path: Path = args.folder / "learner.pt"
        self.model = Model()
        if args.network.exists():
            self.model.load(args.network)
        else:
            replace(args.network, self.model.to_bytes())
        self.optimiser = optimiser_for(self.model)
        self.generation = len(list((args.folder / "games").glob("*.bin")))
        if self.path.exists():
            self.generation, model, optimiser = torch.load(self.path)
            self.model.load_state_dict(model)
            self.optimiser.load_state_dict(optimiser)

    def save(self) -> None:
        partial = self.path.with_suffix(".partial")
        torch.save((self.generation, self.model.state_dict(), self.optimiser.state_dict()), partial)
        partial.replace(self.path)


def run_generation(args: argparse.Namespace, learner: Learner) -> str:
    learner.generation += 1
    trainer = args.programs / "quoridor-train"
    games = args.folder / f"games/{learner.generation:04}.bin"
    amounts = ["--positions", str(args.positions), "--playouts", str(args.playouts)]
    subprocess.run([trainer, "self-play", args.network, games, *amounts], check=True)

    steps = max(1, int(args.positions * args.reuse) // BATCH)
    samples = batches(trainer, recent_games(games.parent, args.window), BATCH, steps)
    losses = learn(learner.model, learner.optimiser, samples, steps, args.rate)

    candidate = args.folder / "candidate.bin"
    replace(candidate, learner.model.to_bytes())
    result = match(args, candidate, learner.generation)
    promoted = float(re.findall(r"([\d.]+)%", result)[0]) > PROMOTION_SCORE
    if promoted:
        replace(args.network, candidate.read_bytes())
    learner.save()
    return f"generation {learner.generation}: {losses}; {result}{'; promoted' if promoted else ''}"


def main() -> None:
    args = options()
    (args.folder / "games").mkdir(parents=True, exist_ok=True)
    args.programs = args.programs or build(args.folder)
    # A second thread gains little on batches this small, and stalls the first on a busy machine.
    torch.set_num_threads(1)
    learner = Learner(args)
    for _ in range(args.generations):
        summary = run_generation(args, learner)
        print(summary, flush=True)
        with (args.folder / "log.txt").open("a") as log:
            print(summary, file=log)


if __name__ == "__main__":
    main()

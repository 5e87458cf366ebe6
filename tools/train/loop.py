"""Self-play, train, match, promote: improves one of the engine's networks, generation after generation.

Stop it at any time. Run again, it goes on from its folder, or else from the network alone.
"""

import argparse
import os
import subprocess
from pathlib import Path

import torch

from batches import MOST_DISAGREEMENT, batches, disagreement
from kinds import KINDS
from learn import learn, optimiser_for
from matches import Arena
from model import DEVICE, Model
from weights import Weights

ROOT = Path(__file__).resolve().parents[2]
BATCH = 8192
STORED_SAMPLE_BYTES = 80


def options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.ArgumentDefaultsHelpFormatter
    )
    add = parser.add_argument
    add("kind", nargs="?", choices=KINDS, default="classic", help="the network to train")
    add("--network", type=Path, help="the champion, if not the one in src/ai")
    add("--folder", type=Path, default=ROOT / "training", help="where games are kept")
    add("--programs", type=Path, help="a folder with quoridor and quoridor-train, already built")
    add("--threads", type=int, default=os.cpu_count(), help="how many cores to use")
    add("--generations", type=int, default=1000, help="how many more to run")
    add("--positions", type=int, default=2_000_000, help="new positions a generation")
    add("--playouts", type=int, default=200, help="playouts a move in self-play")
    add("--window", type=int, default=30_000_000, help="how many recent positions to learn from")
    add("--reuse", type=float, default=4, help="samples learnt for each new position")
    add("--rate", type=float, default=1.5e-3, help="the highest learning rate")
    add("--match-every", type=int, default=2, help="generations from one match to the next")
    add("--games", type=int, default=1200, help="the most games in a match against the champion")
    add("--nodes", type=int, default=1500, help="nodes a move in those")
    add("--copier-games", type=int, default=100, help="games against the copier, each generation")
    add("--copier-nodes", type=int, default=3000, help="nodes a move in those")
    args = parser.parse_args()
    args.kind = KINDS[args.kind]
    args.network = args.network or ROOT / "src/ai" / args.kind.file
    return args


def build(folder: Path) -> Path:
    """Builds for this very processor, apart from the usual build."""
    packages = ["--package", "quoridor-cli", "--package", "quoridor-train"]
    command = ["cargo", "build", "--release", "--target-dir", str(folder / "target"), *packages]
    native = {**os.environ, "RUSTFLAGS": "-C target-cpu=native"}
    subprocess.run(command, cwd=ROOT, env=native, check=True)
    return folder / "target/release"


def replace(path: Path, data: bytes) -> None:
    """Writes whole or not at all, since the loop may be stopped at any moment."""
    partial = path.with_suffix(".partial")
    partial.write_bytes(data)
    partial.replace(path)


def positions_in(file: Path) -> int:
    return file.stat().st_size // STORED_SAMPLE_BYTES


def children_seconds() -> float:
    times = os.times()
    return times.children_user + times.children_system


class Run:
    """The network in training. It plays the games and goes on learning, whether or not it is promoted."""

    def __init__(self, args: argparse.Namespace) -> None:
        self.args = args
        self.folder: Path = args.folder / args.kind.name
        self.games = self.folder / "games"
        self.state = self.folder / "learner.pt"
        self.latest = self.folder / "latest.bin"
        self.studies = self.folder / "studies.txt"
        self.trainer: Path = args.programs / "quoridor-train"
        self.arena = Arena(args.programs / "quoridor", args.kind, args.threads)
        self.games.mkdir(parents=True, exist_ok=True)

        start = next((path for path in (self.latest, args.network) if path.exists()), None)
        self.model = Model(Weights.from_bytes(start.read_bytes()) if start else Weights.random(args.kind))
        if self.model.kind != args.kind:
            raise SystemExit(f"{start} is not a {args.kind.name} network")
        self.player = start
        self.optimiser = optimiser_for(self.model)
        self.generation = max((int(file.stem) for file in self.games.glob("*.bin")), default=0)
        self.self_play_seconds = 0.0
        if self.state.exists():
            self.generation, self.self_play_seconds, model, optimiser = torch.load(self.state, DEVICE)
            self.model.load_state_dict(model)
            self.optimiser.load_state_dict(optimiser)

    def next_generation(self) -> str:
        self.generation += 1
        games = self.games / f"{self.generation:04}.bin"
        self.play(games)
        notes = [self.train(games)]
        self.save()
        if self.generation % self.args.match_every == 0:
            notes += self.judge()
        if self.args.kind.seats == 2 and self.args.copier_games > 0:
            notes.append(self.face_copier())
        positions = sum(positions_in(file) for file in self.games.glob("*.bin"))
        totals = f"{positions} positions in {self.self_play_seconds / 3600:.3f} core-hours"
        return f"generation {self.generation}, {totals}: {'; '.join(notes)}"

    def play(self, games: Path) -> None:
        args = self.args
        flags = {
            "network": self.player,
            "positions": args.positions,
            "playouts": args.playouts,
            "exploiters": args.kind.exploiters,
            "study": self.studies if self.studies.exists() else None,
            "threads": args.threads,
        }
        words = [f"--{flag}={value}" for flag, value in flags.items() if value is not None]
        before = children_seconds()
        subprocess.run([self.trainer, "self-play", args.kind.name, games, *words], check=True)
        self.self_play_seconds += children_seconds() - before

    def train(self, games: Path) -> str:
        args = self.args
        steps = max(1, int(args.positions * args.reuse) // BATCH)
        samples = batches(self.trainer, args.kind, self.recent_games(), BATCH, steps)
        losses = learn(self.model, self.optimiser, samples, steps, args.rate)
        replace(self.latest, self.model.export().to_bytes())
        self.player = self.latest
        gap = disagreement(self.trainer, args.kind, games, self.latest, self.model.outputs)
        if gap > MOST_DISAGREEMENT:
            raise SystemExit(f"the engine's outputs are {gap:.2f} from the trainer's")
        return f"{losses}, {gap:.3f} from the engine"

    def recent_games(self) -> list[Path]:
        files, wanted = [], self.args.window
        for file in sorted(self.games.glob("*.bin"), reverse=True):
            if wanted > 0:
                files.append(file)
                wanted -= positions_in(file)
        return files

    def judge(self) -> list[str]:
        args = self.args
        limits = (args.games, args.nodes, self.generation)
        has_won, score = self.arena.contest(self.latest, args.network, *limits)
        notes = [score]
        if has_won:
            replace(args.network, self.latest.read_bytes())
            notes.append("promoted")
        return notes

    def face_copier(self) -> str:
        score = self.arena.face_copier(
            self.latest, self.args.copier_games, self.args.copier_nodes, self.studies
        )
        return f"against the copier {score}"

    def save(self) -> None:
        state = (
            self.generation,
            self.self_play_seconds,
            self.model.state_dict(),
            self.optimiser.state_dict(),
        )
        partial = self.state.with_suffix(".partial")
        torch.save(state, partial)
        partial.replace(self.state)


def main() -> None:
    args = options()
    args.programs = args.programs or build(args.folder)
    # One core is the feeder's, and batches this small gain nothing from more than a few.
    torch.set_num_threads(min(max(args.threads - 1, 1), 4))
    # The optimiser's averages for rare inputs fade into numbers that a processor is very slow with.
    torch.set_flush_denormal(True)
    run = Run(args)
    for _ in range(args.generations):
        summary = run.next_generation()
        print(summary, flush=True)
        with (run.folder / "log.txt").open("a") as log:
            print(summary, file=log)


if __name__ == "__main__":
    main()

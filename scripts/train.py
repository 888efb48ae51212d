"""Rebuilds the networks of the learned bots by seeded self-play, on two cores."""

import os

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # the workers share the cores, and sums keep their order

import argparse
import time
from concurrent.futures import Future, ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path

import numpy as np
from training.recipes import RECIPES, play

import deckhands
from deckhands.bots.network import shipped
from deckhands.learning.learner import Batch, Learner, first_weights, joined

BOTS = Path(deckhands.__file__).parent / "bots"
FIRST_RATE, LAST_RATE = 2e-3, 3e-5
SHARES = 4  # of a round's games: fixed, so that the result does not depend on the cores


def train(game: str, seed: int, rounds: int | None, out: Path, jobs: int, resume: bool) -> None:
    recipe, rng, began = RECIPES[game], np.random.default_rng(seed), time.monotonic()
    state = deckhands.new_match(game, seed=seed).state
    features, rounds = recipe.features(state), rounds or recipe.rounds
    weights = first_weights(len(features.context(state, 0)), features.kinds, rng)
    if resume:
        weights = shipped(f"deckhands.bots.{recipe.folder}").weights
    learner = Learner(weights, rng, recipe.memory)
    path = out / recipe.folder / "weights.npz"
    path.parent.mkdir(parents=True, exist_ok=True)
    with ProcessPoolExecutor(jobs, get_context("spawn")) as pool:
        playing: list[Future[Batch]] = []
        for number in range(rounds + 1):
            # The next round is played, with weights one round old, while this one is learned from.
            weights = {name: one.copy() for name, one in learner.weights.items()}
            played, playing = (
                playing,
                [
                    pool.submit(
                        play, game, weights, f"{seed} {number} {share}", recipe.games // SHARES
                    )
                    for share in range(SHARES if number < rounds else 0)
                ],
            )
            if not played:
                continue
            done = (1 + number / rounds) / 2 if resume else number / rounds
            rate = FIRST_RATE + (LAST_RATE - FIRST_RATE) * done
            batch = joined([share.result() for share in played])
            learner.learn(batch, rate, recipe.teacher(done), recipe.policy_ages)
            if number % 25 == 0 or number == rounds:
                small = {name: one.astype(np.float16) for name, one in learner.weights.items()}
                np.savez_compressed(path, allow_pickle=False, **small)
                seconds = time.monotonic() - began
                print(f"{game}: round {number} of {rounds}, after {seconds:.0f} s", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=list(RECIPES), metavar="GAME")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rounds", type=int, help="fewer, for a trial")
    parser.add_argument(
        "--out", type=Path, default=BOTS, help="a folder, in place of the package's own"
    )
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument(
        "--resume", action="store_true", help="go on from the package's weights, at a gentler rate"
    )
    options = parser.parse_args()
    for game in options.games:
        train(game, options.seed, options.rounds, options.out, options.jobs, options.resume)


if __name__ == "__main__":
    main()

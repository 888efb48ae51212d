"""Trains one policy against itself in the batched environment, and saves it as a bot.

python self_play.py
deckhands ladder sea-of-lies --bots self_play.npz --against easy,normal
"""

import argparse
import time

from deckhands.adapters import batch
from deckhands.adapters.ppo import Trainer

GAMES_AT_ONCE = 512
SECONDS_BETWEEN_SAVES = 30


def train(game: str, players: list[int], minutes: float, out: str, seed: int) -> None:
    env = batch.env(game, GAMES_AT_ONCE, players, padded=len(set(players)) > 1)
    trainer, began, saves = Trainer(env, seed=seed), time.monotonic(), 0
    while (seconds := time.monotonic() - began) < 60 * minutes:
        # It takes smaller steps, and makes up its mind, as the time runs out.
        left = 1 - seconds / (60 * minutes)
        trainer.learn(rate=1e-3 * left, mixing=0.01 + 0.04 * left)
        if seconds > saves * SECONDS_BETWEEN_SAVES:
            saves += 1
            trainer.policy().save(out)
            print(f"{trainer.steps_taken:,} steps after {seconds:.0f} seconds", flush=True)
    trainer.policy().save(out)
    print(f"Saved. Try it with: deckhands play {game} --bots {out}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("game", nargs="?", default="sea-of-lies")
    parser.add_argument(
        "--players", type=int, nargs="+", default=[4], help="several, for any table"
    )
    parser.add_argument("--minutes", type=float, default=10)
    parser.add_argument("--out", default="self_play.npz")
    parser.add_argument("--seed", type=int, default=1)
    train(**vars(parser.parse_args()))

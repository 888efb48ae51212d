"""Learns Sea of Lies with masked PPO, against three random bots, and then measures its wins.

pip install "deckhands[gymnasium]" sb3-contrib
python train_ppo.py
deckhands ladder sea-of-lies --bots train_ppo.py:Learned --against random,easy
"""

import argparse
import time
from collections.abc import Sequence
from functools import cache
from pathlib import Path

import torch
from sb3_contrib import MaskablePPO
from stable_baselines3.common.env_util import make_vec_env

import deckhands
from deckhands.adapters import gymnasium, new_encoding

GAME, PLAYERS = "sea-of-lies", 4
WEIGHTS = Path("ppo.zip")

torch.set_num_threads(1)  # the network is too small to gain by more


class Learned:
    """The saved policy as a bot, for any command and any table of four."""

    def choose(self, seat: deckhands.Seat, moves: Sequence[deckhands.Move]) -> deckhands.Move:
        encoding, view = new_encoding(GAME, PLAYERS, pack=seat.pack), seat.view()
        numbered = encoding.numbered(view, moves)
        observation, mask = encoding.observe(view), encoding.mask(numbered)
        action, _ = saved_policy().predict(observation, action_masks=mask, deterministic=True)
        return numbered[int(action)]


@cache
def saved_policy() -> MaskablePPO:
    return MaskablePPO.load(WEIGHTS, device="cpu")


def train(steps: int) -> None:
    tables = make_vec_env(lambda: gymnasium.env(GAME, PLAYERS, bots="random"), 32, seed=1)
    settings = {"n_steps": 128, "batch_size": 512, "n_epochs": 4, "learning_rate": 1e-3}
    model = MaskablePPO("MlpPolicy", tables, gamma=1.0, seed=1, device="cpu", **settings)
    model.learn(steps).save(WEIGHTS)


def win_rate(games: int) -> float:
    """On fresh deals, from each seat in turn."""
    wins = 0
    for number in range(games):
        match, own = deckhands.new_match(GAME, PLAYERS, seed=number), number % PLAYERS
        bots = [Learned() if seat == own else "random" for seat in range(PLAYERS)]
        deckhands.play_out(match, bots, seed=number)
        wins += own in match.winners
    return wins / games


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("--steps", type=int, default=600_000, help="to learn from")
    parser.add_argument("--games", type=int, default=2000, help="to measure")
    options, began = parser.parse_args(), time.perf_counter()
    train(options.steps)
    print(f"Learned from {options.steps:,} steps in {time.perf_counter() - began:.0f} seconds.")
    print(f"It wins {win_rate(options.games):.1%} of {options.games:,} games against three random.")

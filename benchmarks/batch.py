"""The batched environment's steps a second, beside a PettingZoo adapter and OpenSpiel's batch.

Every driver chooses random legal actions from a mask, and is given an observation at each step.
"""

import argparse
import os
import subprocess
import sys
from functools import partial
from pathlib import Path
from types import SimpleNamespace
from typing import Any

import numpy as np
from engine import PLAYERS, Driver, beside_the_first
from open_spiel.python import rl_environment, vector_env

from deckhands.adapters import batch
from deckhands.core.build import BUILD
from deckhands.games import GAMES

SIZE = 256
STEPS = 20
# It runs in the other install, and plays some games for each line that it reads.
ADAPTER = """
import sys, peers
from deckhands.adapters import pettingzoo
from deckhands.core.build import BUILD
env = pettingzoo.env(sys.argv[1], int(sys.argv[2]))
env.reset(seed=1)
print(BUILD, flush=True)
for seed in sys.stdin:
    print(peers.steps_in(env, int(seed)), flush=True)
"""


def batched(game: str) -> Driver:
    env, rng = batch.env(game, SIZE, PLAYERS), np.random.default_rng(1)
    now = env.reset(1)
    noise = rng.integers(1, 128, (SIZE + 997, now.action_mask.shape[1]), np.int8)

    def play(_: int) -> int:
        for first in rng.integers(997, size=STEPS):
            env.step((now.action_mask * noise[first : first + SIZE]).argmax(1))
        return STEPS * SIZE

    return play


def hearts() -> Driver:
    kind = rl_environment.ObservationType.INFORMATION_STATE  # the only one that Hearts has
    games = [rl_environment.Environment("hearts", observation_type=kind) for _ in range(16)]
    env, rng = vector_env.SyncVectorEnv(games), np.random.default_rng(1)
    now = env.reset()

    def play(_: int) -> int:
        legal = [one.observations["legal_actions"][one.current_player()] for one in now]
        chosen = [SimpleNamespace(action=one[int(rng.random() * len(one))]) for one in legal]
        now[:] = env.step(chosen, reset_if_done=True)[0]
        return len(now)

    return play


def ask(process: Any, seed: int) -> int:
    print(seed, file=process.stdin, flush=True)
    return int(process.stdout.readline())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--baseline", type=Path, help="a folder that `pip install --target` put another release in"
    )
    parser.add_argument("--rounds", type=int, default=15)
    options = parser.parse_args()
    path = [options.baseline or os.environ.get("PYTHONPATH", ""), Path(__file__).parent]
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(map(str, path))}
    for game in GAMES:
        command = [sys.executable, "-c", ADAPTER, game, str(PLAYERS)]
        pipes: dict[str, Any] = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        with subprocess.Popen(command, env=environment, **pipes) as adapter:
            assert adapter.stdout is not None
            print(f"{game}: {BUILD}, against a {adapter.stdout.readline().strip()} adapter")
            drivers: dict[str, Driver] = {
                "pettingzoo": partial(ask, adapter),
                "batch": batched(game),
                "hearts": hearts(),
            }
            for name, result in beside_the_first(
                drivers, options.rounds, 0.2, "pettingzoo"
            ).items():
                print(f"  {name:12}", ", ".join(f"{key} {one:,}" for key, one in result.items()))


if __name__ == "__main__":
    main()

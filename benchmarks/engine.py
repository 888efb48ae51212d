"""Decisions per second of random play on one core, beside OpenSpiel's C++ Hearts.

These are different games, so the ratio is a yardstick for the machine and no race. The drivers take
turns in many short rounds, so that a busy moment slows them alike, and each figure is the median.
"""

import argparse
import json
import platform
import random
import time
from collections.abc import Callable
from functools import partial
from statistics import median, quantiles

import pyspiel

import deckhands
from deckhands.games import GAMES
from deckhands.lab.simulate import simulate
from deckhands.packs.pack_files import house_pack

PLAYERS = 4
TARGETS = {"sea-of-lies": 0.7, "sunken-crown": 0.25}
GAMES_PER_BATCH = 20
HEARTS = pyspiel.load_game("hearts")
HEARTS_CHANCE_NODES = 53  # the direction of the pass, and the deal


def hearts(seed: int) -> int:
    rng, decisions = random.Random(seed), 0
    for _ in range(GAMES_PER_BATCH):
        state = HEARTS.new_initial_state()
        while not state.is_terminal():
            state.apply_action(rng.choice(state.legal_actions()))
        decisions += state.move_number() - HEARTS_CHANCE_NODES
    return decisions


def inside_simulate(game_id: str, seed: int) -> int:
    game = GAMES[game_id]
    return simulate(game, house_pack(game), ["random"] * PLAYERS, GAMES_PER_BATCH, seed).decisions


def through_the_api(game_id: str, seed: int) -> int:
    """Every move is checked, and only seats that are waited on move."""
    rng, decisions = random.Random(seed), 0
    for number in range(GAMES_PER_BATCH):
        match = deckhands.new_match(game_id, PLAYERS, seed=seed * GAMES_PER_BATCH + number)
        while waiting := match.waiting:
            match.play(rng.choice(match.legal_moves(waiting[0])))
            decisions += 1
    return decisions


def rate(driver: Callable[[int], int], seconds: float, seed: int) -> float:
    began, decisions = time.perf_counter(), 0
    while (elapsed := time.perf_counter() - began) < seconds:
        decisions += driver(seed)
        seed += 1
    return decisions / elapsed


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=100)
    parser.add_argument("--seconds", type=float, default=0.05, help="for each driver in a round")
    parser.add_argument("--json", action="store_true")
    options = parser.parse_args()

    drivers: dict[str, Callable[[int], int]] = {"hearts": hearts}
    for game in GAMES:
        drivers[f"{game} simulate"] = partial(inside_simulate, game)
        drivers[f"{game} api"] = partial(through_the_api, game)
    rounds = [
        {name: rate(driver, options.seconds, 1000 * number) for name, driver in drivers.items()}
        for number in range(options.rounds)
    ]
    results = {}
    for name in drivers:
        ratios = [rates[name] / rates["hearts"] for rates in rounds]
        results[name] = {
            "decisions_per_second": round(median(rates[name] for rates in rounds)),
            "times_hearts": round(median(ratios), 2),
            "lower_quartile": round(quantiles(ratios)[0], 2),
            "upper_quartile": round(quantiles(ratios)[2], 2),
        }
    if options.json:
        print(json.dumps(results))
        return
    print(f"Python {platform.python_version()}, {PLAYERS} players, {options.rounds} rounds")
    for name, result in results.items():
        target = TARGETS.get(name.split()[0])
        print(
            f"{name:22}{result['decisions_per_second']:>10,}/s{result['times_hearts']:>7.2f} x"
            f"  (quartiles {result['lower_quartile']:.2f} and {result['upper_quartile']:.2f})"
            + (f"  target {target} x" if target else "")
        )


if __name__ == "__main__":
    main()

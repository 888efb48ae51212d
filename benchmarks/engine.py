"""The engine's speed beside OpenSpiel's C++ Hearts, and how a simulation scales.

The peers are different games, so a ratio is a yardstick for the machine and no race. The drivers
take turns in many short rounds, so that a busy moment slows them alike. Each figure is the median.
"""

import argparse
import json
import platform
import random
import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from statistics import median, quantiles

import peers
import psutil

import deckhands
from deckhands.adapters import pettingzoo
from deckhands.core.build import BUILD
from deckhands.games import GAMES
from deckhands.lab.simulate import simulate
from deckhands.packs.loading import house_pack

Driver = Callable[[int], int]
Results = dict[str, dict[str, float]]

PLAYERS = 4
SCALE_GAMES = 500_000
GAMES_PER_BATCH = peers.GAMES_PER_BATCH


def inside_simulate(game_id: str, seed: int) -> int:
    pack = house_pack(GAMES[game_id])
    return simulate(pack, ["random"] * PLAYERS, seed, range(GAMES_PER_BATCH)).decisions


def through_the_api(game_id: str, seed: int) -> int:
    """Every move is checked, and only seats that are waited on move."""
    rng, decisions = random.Random(seed), 0
    for number in range(GAMES_PER_BATCH):
        match = deckhands.new_match(game_id, PLAYERS, seed=seed * GAMES_PER_BATCH + number)
        while waiting := match.waiting:
            match.play(rng.choice(match.legal_moves(waiting[0])))
            decisions += 1
    return decisions


def copies(makers: list[Callable[[], object]], _: int) -> int:
    for make in makers * 20:
        make()
    return len(makers) * 20


def lies_half_way(seed: int) -> deckhands.Match:
    rng, match = random.Random(seed), deckhands.new_match("sea-of-lies", PLAYERS, seed=seed)
    while match.waiting and match.state.turns < 10:
        match.play(rng.choice(match.legal_moves(match.waiting[0])))
    return match


def rate(driver: Driver, seconds: float, seed: int) -> float:
    began, decisions = time.perf_counter(), 0
    while (elapsed := time.perf_counter() - began) < seconds:
        decisions += driver(seed)
        seed += 1
    return decisions / elapsed


def beside_the_first(
    drivers: dict[str, Driver], rounds: int, seconds: float, first: str = "hearts"
) -> Results:
    played = [
        {name: rate(driver, seconds, 1000 * number) for name, driver in drivers.items()}
        for number in range(rounds)
    ]
    results: Results = {}
    for name in drivers:
        ratios = [rates[name] / next(iter(rates.values())) for rates in played]
        results[name] = {
            "per_second": round(median(rates[name] for rates in played)),
            f"times_{first}": round(median(ratios), 2),
            "lower_quartile": round(quantiles(ratios)[0], 2),
            "upper_quartile": round(quantiles(ratios)[2], 2),
        }
    return results


def decisions(rounds: int, seconds: float) -> Results:
    drivers: dict[str, Driver] = {"hearts": peers.hearts, "uno": peers.uno, "leduc": peers.leduc}
    for game in GAMES:
        drivers[f"{game} simulate"] = partial(inside_simulate, game)
        drivers[f"{game} api"] = partial(through_the_api, game)
    return beside_the_first(drivers, rounds, seconds)


def environments(rounds: int, seconds: float) -> Results:
    drivers: dict[str, Driver] = {"leduc steps": peers.leduc}
    for game in GAMES:
        env = pettingzoo.env(game, PLAYERS)
        env.reset(seed=1)
        drivers[f"{game} steps"] = partial(peers.steps_in, env)
    return beside_the_first(drivers, rounds // 4, 4 * seconds, "leduc")


def copying(rounds: int, seconds: float) -> Results:
    drivers: dict[str, Driver] = {
        "hearts clone": partial(copies, [peers.hearts_half_way(at).clone for at in range(50)]),
        "sea-of-lies copy": partial(copies, [lies_half_way(at).state.copy for at in range(50)]),
    }
    return beside_the_first(drivers, rounds // 4, seconds)


def command(games: int, jobs: int) -> psutil.Popen:
    options = f"simulate sea-of-lies --seed 1 --json --games {games} --jobs {jobs}".split()
    return psutil.Popen([sys.executable, "-m", "deckhands", *options], stdout=subprocess.PIPE)


def seconds_of(*commands: psutil.Popen) -> float:
    """Until the last has played its games. The start of its workers counts."""
    return float(max(json.loads(one.communicate()[0])["seconds"] for one in commands))


def scale(*_: float) -> Results:
    """Two commands that share nothing show what this machine's second core is worth at all."""
    games, workers, apart = SCALE_GAMES, [], []
    for _round in range(3):
        one = seconds_of(command(games, 1))
        workers.append(one / seconds_of(command(games, 2)))
        apart.append(one / seconds_of(command(games // 2, 1), command(games // 2, 1)))
    return {
        name: {"times_one": round(median(ratios), 2)}
        | {"least": round(min(ratios), 2), "most": round(max(ratios), 2)}
        for name, ratios in (("two workers", workers), ("two separate commands", apart))
    }


def memory(*_: float) -> Results:
    """The most that a command and its two workers hold at once."""
    results: Results = {}
    for games in (100_000, 1_000_000):
        running, most = command(games, 2), 0
        while running.poll() is None:
            with suppress(psutil.Error):
                family = running, *running.children()
                most = max(most, sum(one.memory_info().rss for one in family))
            time.sleep(0.2)
        results[f"{games:,} games"] = {"megabytes": round(most / 2**20)}
    return results


def main() -> None:
    parts: dict[str, Callable[[int, float], Results]] = {
        "decisions": decisions,
        "environments": environments,
        "copying": copying,
        "scale": scale,
        "memory": memory,
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--parts", nargs="+", choices=parts, default=list(parts))
    parser.add_argument("--rounds", type=int, default=100)
    parser.add_argument("--seconds", type=float, default=0.05, help="for each driver in a round")
    parser.add_argument("--json", action="store_true")
    options = parser.parse_args()
    results: Results = {}
    for part in options.parts:
        results |= parts[part](options.rounds, options.seconds)
    if options.json:
        print(json.dumps({"build": BUILD, **results}))
        return
    print(f"Python {platform.python_version()}, {BUILD}, {PLAYERS} players")
    print("Hearts, Uno and Leduc are different games from ours.")
    for name, result in results.items():
        print(f"{name:26}", ", ".join(f"{key} {value:,}" for key, value in result.items()))


if __name__ == "__main__":
    main()

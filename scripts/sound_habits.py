"""Counts the habits of hard bots among themselves, which a logbook shows beside a player's own.

Run it whenever the bots or the house packs change.
"""

import argparse
import tomllib
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import tomli_w

from deckhands import bots
from deckhands.core.match import Match
from deckhands.games import GAMES, PRESENTERS
from deckhands.lab.simulate import simulate
from deckhands.packs.loading import house_pack

MATCHES = {"sea-of-lies": 150, "sunken-crown": 100}  # for each number of players
HEADING = "# Made by scripts/sound_habits.py: by game and players, how often hard bots do each.\n\n"


def measured(game: str, players: int, numbers: range) -> dict[str, float]:
    deeds: defaultdict[str, list[bool]] = defaultdict(list)

    def count(match: Match) -> None:
        for occasion in PRESENTERS[game].habits(match.all_events()):
            deeds[occasion.habit].append(occasion.did)

    simulate(house_pack(GAMES[game]), ["hard"] * players, 1, numbers, count)
    return {habit: round(sum(did) / len(did), 2) for habit, did in sorted(deeds.items())}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", nargs="+", choices=GAMES, default=list(GAMES))
    parser.add_argument("--jobs", type=int, default=2)
    options, path = parser.parse_args(), Path(bots.__file__).with_name("sound_habits.toml")
    with ProcessPoolExecutor(options.jobs) as pool:
        work = {
            game: {
                str(players): pool.submit(measured, game, players, range(MATCHES[game]))
                for players in GAMES[game].player_counts
            }
            for game in options.game
        }
        table = {game: {n: job.result() for n, job in jobs.items()} for game, jobs in work.items()}
    path.write_text(HEADING + tomli_w.dumps(tomllib.loads(path.read_text("utf-8")) | table))


if __name__ == "__main__":
    main()

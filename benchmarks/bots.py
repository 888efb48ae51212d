"""How often one `easy` bot wins against three `random`, with the house packs and rotated seats."""

import argparse
import json
from math import sqrt

from deckhands.games import GAMES
from deckhands.lab.simulate import simulate
from deckhands.packs.pack_files import house_pack

TARGET = 0.8


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=4000)
    parser.add_argument("--seed", type=int, default=2026)
    parser.add_argument("--json", action="store_true")
    options = parser.parse_args()

    results = {}
    for game in GAMES.values():
        bots = ["easy", "random", "random", "random"]
        tally = simulate(game, house_pack(game), bots, options.games, options.seed)
        rate = tally.wins[0] / tally.games
        margin = 1.96 * sqrt(rate * (1 - rate) / tally.games)
        results[game.id] = {"win_rate": rate, "margin_95": margin, "games": tally.games}
        if not options.json:
            print(f"{game.id:14}{rate:.1%} +/- {margin:.1%} of {tally.games}  target {TARGET:.0%}")
    if options.json:
        print(json.dumps(results))


if __name__ == "__main__":
    main()

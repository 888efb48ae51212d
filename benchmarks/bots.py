"""How strong the bots are, and how quick."""

import os

os.environ["OPENBLAS_NUM_THREADS"] = "1"

import argparse
import json
import sys
import time
from collections.abc import Iterator, Sequence
from multiprocessing import get_context
from pathlib import Path
from statistics import fmean, quantiles

sys.path.insert(0, str(Path(__file__).parent.parent / "scripts"))

from training.packs import plausible_pack

from deckhands.bots import new_bot
from deckhands.bots.bot import Bot
from deckhands.bots.playout import play_out
from deckhands.bots.seat import Seat
from deckhands.core.game import Game
from deckhands.core.match import Match
from deckhands.core.moves import NOTHING, Move
from deckhands.core.rng import Rng
from deckhands.games import GAMES
from deckhands.lab.ladder import interval, ladder
from deckhands.lab.workers import Workers, cores
from deckhands.packs.loading import house_pack

Row = dict[str, object]

ORDER = ("easy", "random"), ("normal", "easy"), ("hard", "normal")
YARDSTICKS = {"honest": "30%", "liar": "80%", "trusting": "40%", "doubting": "50%"}
TARGETS = {
    "sea-of-lies": {
        ("easy", "random"): "80%",
        ("hard", "random"): "90%",
        ("normal", "easy"): "33%",
        ("hard", "normal"): "31%",
        ("hard", "easy"): "4 points more than normal",
        **{("hard", one): target for one, target in YARDSTICKS.items()},
        **{(one, "hard"): "under 24%" for one in YARDSTICKS},
    },
    "sunken-crown": {
        ("easy", "random"): "80%",
        ("hard", "random"): "93%",
        ("normal", "easy"): "33%",
        ("hard", "normal"): "31%",
    },
}
MOST_GAMES = 4000
NEW_PACKS, GAMES_TO_A_PACK = 100, 8
TIMED_GAMES = 40


def _row(one: str, against: str, where: str, rates: Sequence[float], games: int) -> Row:
    return {"one": one, "against": against, "where": where, "games": games} | {
        key: round(rate, 3) for key, rate in zip(("wins", "low", "high"), rates, strict=True)
    }


def _rung(game: Game, one: str, against: str, players: int, within: float, seed: int) -> Row:
    with Workers(cores()) as workers:
        pairing = house_pack(game), one, against, players
        rung = ladder(*pairing, MOST_GAMES, seed, workers, within=within)
    rates = rung.win_rate, rung.low, rung.high
    return _row(one, against, f"{players} seats", rates, rung.games)


def targets(game: Game, seed: int) -> Iterator[Row]:
    for (one, against), target in TARGETS[game.id].items():
        yield _rung(game, one, against, 4, 0.02, seed) | {"target": target}


def seats(game: Game, seed: int) -> Iterator[Row]:
    for players in (game.player_counts[0], game.player_counts[-1]):
        for pair in ORDER:
            yield _rung(game, *pair, players, 0.035, seed) | {"par": round(1 / players, 3)}


def packs(game: Game, seed: int) -> Iterator[Row]:
    """Win rates on new packs, generated like the training packs but from other seeds."""
    unseen = [plausible_pack(game, f"trial {seed} {number}") for number in range(NEW_PACKS)]
    with get_context("spawn").Pool(cores()) as pool:
        for pair in ORDER:
            tasks = [(pack, *pair, 4, GAMES_TO_A_PACK, at) for at, pack in enumerate(unseen)]
            rates = interval(
                [rung.win_rate for rung in pool.starmap(ladder, tasks)], GAMES_TO_A_PACK
            )
            yield _row(*pair, "new packs", rates, NEW_PACKS * GAMES_TO_A_PACK) | {"par": 0.25}


class Timed:
    """Times a bot's decisions. A forced move or `NOTHING` adds to the previous decision's time."""

    def __init__(self, bot: Bot, seconds: list[float]) -> None:
        self._bot, self._seconds = bot, seconds

    def choose(self, seat: Seat, moves: Sequence[Move]) -> Move:
        began = time.perf_counter()
        move = self._bot.choose(seat, moves)
        spent = time.perf_counter() - began
        if self._seconds and (move is NOTHING or len(moves) == 1):
            self._seconds[-1] += spent
        else:
            self._seconds.append(spent)
        return move


def speed(game: Game, seed: int) -> Iterator[Row]:
    """A whole table of one level; and one bot alone among easy ones, so that it shares no work."""
    pack = house_pack(game)
    for level, players, is_alone in (
        *(("normal", 4, is_alone) for is_alone in (False, True)),
        *(("hard", players, True) for players in (4, game.player_counts[-1])),
    ):
        seconds: list[float] = []
        for number in range(TIMED_GAMES * (5 if level == "normal" else 1)):
            rng = Rng(seed, f"timed {number}")
            match = Match(game, pack, game.deal(pack, [None] * players, rng), rng)
            bots: list[Bot] = [
                new_bot(game, "easy") if is_alone and seat else Timed(new_bot(game, level), seconds)
                for seat in range(players)
            ]
            play_out(match, bots, [rng] * players, rng)
        yield {
            "level": level,
            "seats": players,
            "alone": is_alone,
            "decisions": len(seconds),
            "mean_ms": round(1000 * fmean(seconds), 3),
            "p99_ms": round(1000 * quantiles(seconds, n=100)[-1], 1),
        }


def main() -> None:
    parts = {part.__name__: part for part in (speed, targets, seats, packs)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--parts", nargs="+", choices=parts, default=list(parts))
    parser.add_argument("--game", nargs="+", choices=GAMES, default=list(GAMES))
    parser.add_argument("--seed", type=int, default=2026)
    parser.add_argument("--json", action="store_true", help="one line for each row")
    options = parser.parse_args()
    for game in options.game:
        for part in options.parts:
            for row in parts[part](GAMES[game], options.seed):
                words = (f"{key} {value}" for key, value in row.items())
                line = (
                    json.dumps({"game": game, **row}) if options.json else ", ".join([game, *words])
                )
                print(line, flush=True)


if __name__ == "__main__":
    main()

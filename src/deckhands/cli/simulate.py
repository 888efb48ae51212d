"""The `deckhands simulate` command, which plays many bot games and counts the wins."""

import json
import time
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import click

from deckhands.cli.options import (
    checked_players,
    games_option,
    json_option,
    pack_option,
    players_option,
    progress_bar,
    run_json,
    seed_option,
    seed_or_any,
    split_levels,
    worker_options,
    workers_for,
)

if TYPE_CHECKING:
    from deckhands.lab.simulate import Tally


@click.command()
@click.argument("game")
@players_option
@click.option(
    "--bots",
    metavar="A,B,C",
    default="random",
    help="random (the default), easy, normal, hard or mybot.py:MyBot: one for all, or for each.",
)
@games_option("--games", 1000)
@seed_option
@pack_option
@click.option(
    "--records",
    type=click.Path(path_type=Path, readable=False),
    metavar="DIR",
    help="Save each game's record in this folder, which must be new or empty.",
)
@worker_options
@json_option
def simulate(
    game: str,
    players: int | None,
    bots: str,
    games: int,
    seed: int | None,
    pack_file: Path | None,
    records: Path | None,
    jobs: int | None,
    scheduler: str | None,
    as_json: bool,
) -> None:
    """Let bots play GAME many times, and count their wins.

    The bots rotate through the seats, and a shared win is split evenly.
    """
    from deckhands.api import pack_for
    from deckhands.bots import find_level
    from deckhands.games import find_game
    from deckhands.lab.recording import recorded
    from deckhands.lab.simulate import WIN, Tally, simulate

    rules = find_game(game)
    pack, levels = pack_for(rules, pack_file), split_levels(bots)
    for level in levels:
        find_level(rules, level)
    if len(levels) == 1:
        levels *= checked_players(rules, pack, players)
    elif players in (None, len(levels)):
        rules.check_pack(pack, len(levels))
    else:
        raise click.UsageError(f"--players is {players}, but --bots names {len(levels)}.")
    seed = seed_or_any(seed)

    with workers_for(jobs, scheduler) as workers:
        tally, began = Tally(len(levels)), time.perf_counter()
        with progress_bar(rules.title, games) as advance:
            if records is None:
                batches = workers.run(partial(simulate, pack, levels, seed), games)
            else:
                batches = recorded(pack, levels, seed, games, workers, records)
            for batch in batches:
                tally.add(batch)
                advance(batch.games)
        seconds = time.perf_counter() - began
        if as_json:
            run = run_json(pack, len(levels), seed) | {"bots": levels}
            run |= {"wins": [one / WIN for one in tally.wins]}
            run |= {"seat_wins": [one / WIN for one in tally.seat_wins], "games": tally.games}
            run |= {"unfinished": tally.unfinished, "turns": tally.turns}
            click.echo(json.dumps(run | {"decisions": tally.decisions, "seconds": seconds}))
        elif tally.games:
            click.echo(f"{rules.title}, {pack.name}, seed {seed}")
            _print_tally(tally, levels, seconds)
            for caveat in pack.caveats():
                click.echo(caveat)


def _print_tally(tally: "Tally", levels: tuple[str, ...], seconds: float) -> None:
    from deckhands.bots.playout import TURN_LIMIT
    from deckhands.core.seats import LETTERS
    from deckhands.lab.simulate import WIN

    width = max(10, *map(len, levels))
    click.echo(f"\n{'Bot':{width + 2}}{'Wins':>10}{'Share':>8}")
    whole = WIN * tally.games
    for number, (level, wins) in enumerate(zip(levels, tally.wins, strict=True), 1):
        click.echo(f"{number} {level:{width}}{wins / WIN:>10,.1f}{wins / whole:>8.1%}")
    seats = (f"{LETTERS[at]} {wins / whole:.1%}" for at, wins in enumerate(tally.seat_wins))
    click.echo(f"\nWins by seat: {', '.join(seats)}")
    click.echo(f"Games: {tally.games:,}, of {tally.turns / tally.games:.1f} turns on average")
    click.echo(f"Unfinished after {TURN_LIMIT:,} turns: {tally.unfinished:,}")
    speed = tally.decisions / max(seconds, 1e-9)
    click.echo(f"Decisions: {tally.decisions:,} in {seconds:.2f} s, {speed:,.0f} a second")

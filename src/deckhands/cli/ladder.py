"""The `deckhands ladder` command, which measures one bot's win rate against others."""

import dataclasses
import json
from itertools import combinations, product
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
    from deckhands.lab.ladder import LadderResult


@click.command()
@click.argument("game")
@click.option(
    "--bots",
    metavar="A,B,C",
    help="Each plays a table of each one before it; one alone plays every level. [default: all]",
)
@click.option("--against", metavar="A,B,C", help="Each of --bots plays a table of each of these.")
@players_option
@games_option("--games", 200, "For each pairing. 2,400 give an interval of 2 points either way.")
@seed_option
@pack_option
@worker_options
@json_option
def ladder(
    game: str,
    bots: str | None,
    against: str | None,
    players: int | None,
    games: int,
    seed: int | None,
    pack_file: Path | None,
    jobs: int | None,
    scheduler: str | None,
    as_json: bool,
) -> None:
    """Play one bot of GAME against a table of another, and give its share of the wins.

    Each deal is played once with the lone bot in each seat. The bots are random, easy, normal and
    hard. Sea of Lies also has hard with one habit forced: honest, liar, trusting and doubting; and
    aloof, which takes no notice of habits. Your own is mybot.py:MyBot.
    """
    from deckhands.api import pack_for
    from deckhands.bots import find_level, levels
    from deckhands.games import find_game
    from deckhands.lab.ladder import games_played, ladder

    rules = find_game(game)
    pack = pack_for(rules, pack_file)
    names = tuple(levels(rules)) if bots is None else split_levels(bots)
    tables = split_levels(against) if against else ()
    if len(names) == 1 and not tables:
        tables = tuple(level for level in levels(rules) if level not in names)
    for name in (*names, *tables):
        find_level(rules, name)
    pairs = [*product(names, tables)] or [(one, other) for other, one in combinations(names, 2)]
    if not pairs:
        raise click.UsageError("Name two bots or more with --bots, or add --against.")
    players = checked_players(rules, pack, players)
    seed = seed_or_any(seed)
    width = max(10, *(len(name) + 2 for name in (*names, *tables)))

    with workers_for(jobs, scheduler) as workers:
        if not as_json:
            click.echo(f"{rules.title}, {pack.name}, seed {seed}")
            click.echo(f"One against {players - 1}, so par is {1 / players:.1%}.\n")
            click.echo(
                f"{'One':{width}}{'Against':{width}}{'Wins':>6}{'95% interval':>18}{'Games':>9}"
            )
        results = []
        for pair in pairs:
            with progress_bar(" against ".join(pair), games_played(games, players)) as advance:
                result = ladder(pack, *pair, players, games, seed, workers, advance)
            if result.games:
                results.append(result)
            if result.games and not as_json:
                _print_result(result, width)
        if as_json:
            run = run_json(pack, players, seed) | {"rungs": list(map(dataclasses.asdict, results))}
            click.echo(json.dumps(run))
        else:
            for caveat in pack.caveats():
                click.echo(caveat)


def _print_result(result: "LadderResult", width: int) -> None:
    interval = f"{result.low:.1%} to {result.high:.1%}"
    note = f"  ({result.unfinished:,} unfinished)" * bool(result.unfinished)
    row = f"{result.one:{width}}{result.against:{width}}{result.win_rate:>6.1%}{interval:>18}"
    click.echo(f"{row}{result.games:>9,}{note}")

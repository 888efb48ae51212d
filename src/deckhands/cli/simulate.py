"""deckhands simulate"""

import dataclasses
import json
from pathlib import Path
from typing import TYPE_CHECKING

import click

from deckhands.cli.options import MOST_GAMES, json_option, pack_option, seed_option, split_levels
from deckhands.cli.progress import progress_bar

if TYPE_CHECKING:
    from deckhands.lab.simulate import Tally


@click.command()
@click.argument("game")
@click.option("--players", type=int, metavar="N", help="How many seats.")
@click.option(
    "--bots",
    metavar="A,B,C",
    default="random",
    help="random (the default), easy, normal or hard: one for all, or one for each.",
)
@click.option(
    "--games", type=click.IntRange(1, MOST_GAMES), default=1000, show_default=True, metavar="N"
)
@seed_option
@pack_option
@json_option
def simulate(
    game: str,
    players: int | None,
    bots: str,
    games: int,
    seed: int | None,
    pack_file: Path | None,
    as_json: bool,
) -> None:
    """Let bots play GAME many times, and count their wins.

    The bots rotate through the seats, and a shared win is split evenly.
    """
    from deckhands.api import pack_for
    from deckhands.core.rng import Rng
    from deckhands.games import find_game
    from deckhands.lab.simulate import simulate

    rules = find_game(game)
    pack, levels = pack_for(rules, pack_file), split_levels(bots)
    if len(levels) == 1:
        players = rules.usual_players_with(pack) if players is None else players
        rules.check_players(players)
        levels *= players
    elif players not in (None, len(levels)):
        raise click.UsageError(f"--players is {players}, but --bots names {len(levels)}.")
    seed = Rng().below(10**9) if seed is None else seed

    with progress_bar(rules.title, games) as advance:
        tally = simulate(rules, pack, levels, games, seed, lambda _: advance(1))

    if as_json:
        run = {"game": rules.id, "pack": pack.name, "bots": levels, "seed": seed}
        run |= {"caveats": rules.caveats(pack)}
        click.echo(json.dumps(run | dataclasses.asdict(tally)))
    else:
        click.echo(f"{rules.title}, {pack.name}, seed {seed}")
        _print_tally(tally, levels)
        for caveat in rules.caveats(pack):
            click.echo(caveat)


def _print_tally(tally: "Tally", levels: tuple[str, ...]) -> None:
    from deckhands.bots.playout import TURN_LIMIT
    from deckhands.core.seats import LETTERS

    click.echo(f"\n{'Bot':12}{'Wins':>10}{'Share':>8}")
    for number, (level, wins) in enumerate(zip(levels, tally.wins, strict=True), 1):
        click.echo(f"{number} {level:10}{wins:>10,.1f}{wins / tally.games:>8.1%}")
    seats = (f"{LETTERS[at]} {wins / tally.games:.1%}" for at, wins in enumerate(tally.seat_wins))
    click.echo(f"\nWins by seat: {', '.join(seats)}")
    click.echo(f"Games: {tally.games:,}, of {tally.turns / tally.games:.1f} turns on average")
    click.echo(f"Unfinished after {TURN_LIMIT:,} turns: {tally.unfinished:,}")
    speed = tally.decisions / max(tally.seconds, 1e-9)
    click.echo(f"Decisions: {tally.decisions:,} in {tally.seconds:.2f} s, {speed:,.0f} a second")

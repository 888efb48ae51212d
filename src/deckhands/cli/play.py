"""deckhands play"""

import os
import sys
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, cast

import click

from deckhands.cli.options import pack_option, split_levels

if TYPE_CHECKING:
    from deckhands.client.local import LocalConnection
    from deckhands.client.plan import Plan
    from deckhands.core.game import AnyGame
    from deckhands.terminal.menus import Page


@click.command()
@click.argument("game", required=False)
@click.option("--players", type=int, metavar="N", help="How many seats, yours included.")
@click.option("--character", "--captain", "role", metavar="NAME", help="Yours, by name or id.")
@click.option("--bots", metavar="LEVELS", help="easy or random: one for all, or A,B,C.")
@pack_option
@click.option("--seed", type=int, metavar="S", help="The same seed and moves give the same game.")
@click.option(
    "--first-match/--no-first-match",
    default=None,
    help="Whether to leave three-sword characters out of the deal. They are left out until you "
    "have finished a game, and with --seed.",
)
@click.option("--resume", is_flag=True, help="Go on with the game that you quit last.")
@click.option(
    "--load",
    type=click.Path(path_type=Path, readable=False),
    metavar="FILE",
    help="Go on from a saved game or any record.",
)
@click.option(
    "--speed", type=click.Choice(["slow", "normal", "fast", "instant"]), help="The bots' pace."
)
@click.option("--plain", is_flag=True, help="Numbered menus, for screen readers and pipes.")
def play(
    game: str | None, resume: bool, load: Path | None, speed: str | None, plain: bool, **wishes: Any
) -> None:
    """Play GAME against bots: sea-of-lies or sunken-crown.

    Menus ask for the game and its settings, unless options give them. The game is saved after
    every move, so you can quit at any time.
    """
    from deckhands.games import find_game

    rules = find_game(game) if game else None
    wishes = {name: wish for name, wish in wishes.items() if wish is not None}
    start = _resumed(rules, load, wishes) if resume or load else _new(rules, wishes)
    at_terminal = all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout))
    speed = speed or ("normal" if at_terminal else "instant")
    if plain or not at_terminal or os.environ.get("TERM") == "dumb":
        connection = _play_plain(start, speed)
    else:
        connection = _play_full_screen(start, speed)
    if connection is not None:
        click.echo(connection.close())


def _resumed(
    game: "AnyGame | None", path: Path | None, wishes: dict[str, Any]
) -> "LocalConnection":
    from deckhands.client.local import LocalConnection
    from deckhands.client.saves import unfinished_games

    if wishes.keys() - {"seed"}:
        raise click.UsageError("A saved game keeps its own players, bots and cards.")
    paths = [path] if path else unfinished_games(game)
    if not paths:
        which = f" of {game.title}" if game else ""
        raise click.ClickException(f"there is no saved game{which} to resume")
    return LocalConnection.resume(paths[0], wishes.get("seed"))


def _new(game: "AnyGame | None", wishes: dict[str, Any]) -> "LocalConnection | Page":
    from deckhands.client.local import LocalConnection
    from deckhands.games import GAMES
    from deckhands.packs.pack_files import read_pack
    from deckhands.terminal.setup import games_page, plan_page

    if game is None and "pack_file" in wishes:
        game = GAMES[read_pack(wishes["pack_file"]).game]
    if game is None:
        return games_page(lambda chosen: _plan(chosen, **wishes))
    plan = _plan(game, **wishes)
    return LocalConnection.start(plan) if wishes else plan_page(plan)


def _plan(
    game: "AnyGame",
    pack_file: Path | None = None,
    role: str | None = None,
    bots: str | None = None,
    **others: Any,
) -> "Plan":
    from deckhands.client.plan import find_role, usual_plan

    plan = usual_plan(game, pack_file)
    if role is not None:
        plan = replace(plan, role=find_role(plan.pack, role))
    if bots is not None:
        levels = split_levels(bots)
        players = len(levels) + 1 if len(levels) > 1 else plan.players
        plan = replace(plan, bots=levels, players=players)
    plan = replace(plan, **others)
    plan.check()
    return plan


def _play_plain(start: "LocalConnection | Page", speed: str) -> "LocalConnection | None":
    import asyncio

    from deckhands.terminal.menus import Page
    from deckhands.terminal.plain import play_plain
    from deckhands.terminal.plain_menus import Quit, ask
    from deckhands.terminal.speeds import SPEEDS

    connection = None
    # Not asyncio.run, which would put off a Ctrl-C until the line being read has ended.
    loop = asyncio.new_event_loop()
    with suppress(Quit, KeyboardInterrupt):
        connection = cast("LocalConnection", ask(start)) if isinstance(start, Page) else start
        loop.run_until_complete(play_plain(connection, SPEEDS[speed]))
    for task in asyncio.all_tasks(loop):
        task.cancel()
        loop.run_until_complete(asyncio.wait([task]))
    loop.close()
    return connection


def _play_full_screen(start: "LocalConnection | Page", speed: str) -> "LocalConnection | None":
    from deckhands.terminal.app import DeckhandsApp

    app = DeckhandsApp(start, speed)
    app.run()
    if app.return_code:
        raise SystemExit(app.return_code)
    return cast("LocalConnection | None", app.connection)

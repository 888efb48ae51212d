"""The `deckhands play` command, which starts or resumes a local game against bots."""

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from deckhands.cli.options import language_option, pack_option, split_levels
from deckhands.cli.screens import at_a_terminal, plain_option, run_screens

if TYPE_CHECKING:
    from deckhands.client.local import LocalConnection
    from deckhands.client.plan import Plan
    from deckhands.core.game import Game
    from deckhands.protocol.settings import Speed
    from deckhands.terminal.menus import Page


@click.command()
@click.argument("game", required=False)
@click.option("--players", type=int, metavar="N", help="How many seats, yours included.")
@click.option("--character", "--captain", "role", metavar="NAME", help="Yours, by name or id.")
@click.option(
    "--bots",
    metavar="LEVELS",
    help="random, easy, normal (the default), hard or mybot.py:MyBot: one for all, or A,B,C.",
)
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
@plain_option
@language_option
def play(
    game: str | None,
    resume: bool,
    load: Path | None,
    speed: "Speed | None",
    plain: bool,
    **wishes: Any,
) -> None:
    """Play GAME against bots: sea-of-lies or sunken-crown.

    Menus ask for the game and its settings, unless options give them. The game is saved after
    every move, so you can quit at any time.
    """
    from deckhands.games import find_game

    rules = find_game(game) if game else None
    wishes = {name: wish for name, wish in wishes.items() if wish is not None}
    start = _resumed(rules, load, wishes) if resume or load else _new(rules, wishes)
    run_screens(start, plain, speed or ("normal" if at_a_terminal() else "instant"))


def _resumed(game: "Game | None", path: Path | None, wishes: dict[str, Any]) -> "LocalConnection":
    from deckhands.bots.user_bots import UserBotName
    from deckhands.client.local import LocalConnection
    from deckhands.packs.loading import warn_of
    from deckhands.packs.record_files import read_record

    own = split_levels(wishes["bots"]) if "bots" in wishes else ()
    if wishes.keys() - {"seed", "bots"} or (
        own and not any(isinstance(one, UserBotName) for one in own)
    ):
        raise click.UsageError("A saved game keeps its own players, bots and cards.")
    connection = LocalConnection.resume(path or _latest_good_save(game), wishes.get("seed"), own)
    if path is not None:
        warn_of(read_record(path).remarks, path)
    return connection


def _latest_good_save(game: "Game | None") -> Path:
    from deckhands.client.language import shown
    from deckhands.client.saves import describe, unfinished_games
    from deckhands.core.errors import RecordError, SetupError
    from deckhands.text.message import message
    from deckhands.text.names import game_title
    from deckhands.text.user_text import printable

    paths = unfinished_games(game)
    for path in paths:
        try:
            saved = describe(path)
        except RecordError as error:
            text = message("terminal-save-left", why=error.text, path=printable(str(path)))
            click.echo(shown(text), err=True)
            continue
        if path != paths[0]:
            click.echo(shown(message("terminal-earlier-save", save=saved.title)), err=True)
            # It pauses only at a terminal, where the game is about to fill the screen.
            click.pause(shown(message("terminal-any-key")), err=True)
        return path
    if game is None:
        raise SetupError(message("terminal-no-save", other=bool(paths)))
    raise SetupError(message("terminal-no-save-of", other=bool(paths), game=game_title(game.id)))


def _new(game: "Game | None", wishes: dict[str, Any]) -> "LocalConnection | Page":
    from deckhands.client.local import LocalConnection
    from deckhands.games import GAMES
    from deckhands.packs.loading import read_pack
    from deckhands.terminal.setup_menus import games_page, plan_page

    if game is None and "pack_file" in wishes:
        game = GAMES[read_pack(wishes["pack_file"]).game]
    if game is None:
        return games_page(lambda chosen: _plan(chosen, **wishes))
    plan = _plan(game, **wishes)
    return LocalConnection.start(plan) if wishes else plan_page(plan)


def _plan(
    game: "Game",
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

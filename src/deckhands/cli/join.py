"""The `deckhands join` and `deckhands host` commands, for online play from a terminal."""

from pathlib import Path

import click

from deckhands.cli.options import language_option, pack_option
from deckhands.cli.screens import plain_option, run_screens
from deckhands.cli.serve import USUAL_PORT

_name_option = click.option("--name", metavar="NAME", help="Yours. [default: your login name]")


@click.command()
@click.argument("link", nargs=-1, required=True, metavar="LINK")
@_name_option
@click.option("--watch", is_flag=True, help="Look on, without a place at the table.")
@click.option("--bot", metavar="mybot.py:MyBot", help="Seat this bot, or a level, instead of you.")
@plain_option
@language_option
def join(
    link: tuple[str, ...], name: str | None, watch: bool, bot: str | None, plain: bool
) -> None:
    """Play at the online table whose LINK a friend has sent you.

    Your place is remembered, so the same command brings you back to your seat. A link that you made
    for a new device moves your seat to this terminal.
    """
    from deckhands.client.online_player import OnlinePlayer

    if bot is None:
        run_screens(OnlinePlayer.join(" ".join(link), name, watch), plain)
    elif watch:
        raise click.UsageError("Give --bot or --watch, not both.")
    else:
        _seat_bot(" ".join(link), name, bot)


def _seat_bot(link: str, name: str | None, bot: str) -> None:
    import asyncio

    from deckhands.bots.user_bots import typed_bot
    from deckhands.client.online_bot import OnlineBot

    visit = OnlineBot.join(link, name, typed_bot(bot), click.echo)
    try:
        asyncio.run(visit.run())
    except KeyboardInterrupt:
        if visit.is_owed_a_record:
            click.echo("Its failure has no record, since the match was not over.")
        click.echo("The same command brings the bot back to its seat.")


@click.command()
@click.argument("server", default=f"http://127.0.0.1:{USUAL_PORT}")
@click.option("--game", metavar="GAME", help="sea-of-lies or sunken-crown.")
@pack_option
@_name_option
@plain_option
@language_option
def host(
    server: str, game: str | None, pack_file: Path | None, name: str | None, plain: bool
) -> None:
    """Open an online table, and get a link for your friends.

    SERVER is the address that `deckhands serve` printed; by default, that of this computer.
    """
    from deckhands.client.online_player import OnlinePlayer
    from deckhands.games import GAMES, find_game
    from deckhands.packs.loading import read_pack

    if server in GAMES:
        raise click.UsageError(f"{server} is a game, and not a server: give it as --game {server}.")
    rules = find_game(game) if game else None
    pack = None if pack_file is None else read_pack(pack_file, rules)
    settings = {"game": rules.id} if rules else {}
    run_screens(OnlinePlayer.host(server, name, pack, **settings), plain)

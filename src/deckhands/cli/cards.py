"""The `deckhands cards` command, which prints a pack's cards."""

from pathlib import Path

import click

from deckhands.cli.options import language_option, pack_option


@click.command()
@click.argument("game")
@pack_option
@language_option
def cards(game: str, pack_file: Path | None) -> None:
    """Show the cards of GAME, with our own marked."""
    from rich.console import Console

    from deckhands.api import pack_for
    from deckhands.games import find_game
    from deckhands.packs.loading import faces
    from deckhands.packs.rules_text import notices
    from deckhands.terminal.formatting import card_list

    pack = pack_for(find_game(game), pack_file)
    Console().print(card_list(pack.name, faces(pack), notices(pack)))

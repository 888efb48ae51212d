"""The `deckhands rules` command, which prints a game's rules."""

from pathlib import Path

import click

from deckhands.cli.options import language_option, pack_option


@click.command()
@click.argument("game")
@pack_option
@language_option
def rules(game: str, pack_file: Path | None) -> None:
    """Show the rules of GAME, with our own rulings marked."""
    from rich.console import Console

    from deckhands.api import pack_for
    from deckhands.games import find_game
    from deckhands.packs.rules_text import rules_text
    from deckhands.terminal.formatting import plain_rules, rules_page

    console = Console()
    text = rules_text(pack_for(find_game(game), pack_file))
    if console.is_terminal:
        console.print(rules_page(text), width=min(console.width, 100))
    else:
        click.echo(plain_rules(text))

"""Options that several commands share."""

from pathlib import Path

import click

pack_option = click.option(
    "--pack",
    "pack_file",
    type=click.Path(path_type=Path, readable=False),
    metavar="FILE",
    help="Your own cards: a TOML, CSV, TSV or xlsx file.",
)
MOST_GAMES = 1_000_000_000

seed_option = click.option(
    "--seed", type=int, metavar="S", help="Repeats a run. Without it, one is drawn."
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")


def split_levels(text: str) -> tuple[str, ...]:
    from deckhands.bots.own import typed_bot

    return tuple(map(typed_bot, text.split(",")))

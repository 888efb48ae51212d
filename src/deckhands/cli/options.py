"""Options that several commands share."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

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


@contextmanager
def printing_pack_warnings() -> Iterator[None]:
    """Prints each remark on a pack once, however often the command reads that pack."""
    from deckhands.core.errors import PackWarning

    shown: set[str] = set()
    show_as_usual = warnings.showwarning

    def show(message: Warning | str, category: type[Warning], *others: Any, **named: Any) -> None:
        if not issubclass(category, PackWarning):
            show_as_usual(message, category, *others, **named)
        elif str(message) not in shown:
            shown.add(str(message))
            click.echo(f"{click.style('Warning', 'yellow')}: {message}", err=True)

    with warnings.catch_warnings(action="always", category=PackWarning):
        warnings.showwarning = show
        yield


def split_levels(text: str) -> tuple[str, ...]:
    from deckhands.bots.own import typed_bot

    return tuple(map(typed_bot, text.split(",")))

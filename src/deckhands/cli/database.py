"""The `backup` and `restore` commands, and the `--database` option, which `serve` takes too."""

import os
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

import click

if TYPE_CHECKING:
    from deckhands.storage.backups import Contents


def _or_the_usual(context: click.Context, _: click.Parameter, where: str | None) -> str:
    from deckhands.client.saves import data_folder

    return str(data_folder() / "tables.sqlite3") if where is None else where


database_option = click.option(
    "--database",
    envvar="DECKHANDS_DATABASE",
    show_envvar=True,
    callback=_or_the_usual,
    metavar="PATH_OR_URL",
    help="An SQLite file, or postgresql://... [default: tables.sqlite3 in your data folder]",
)


@click.command()
@click.argument("place", metavar="FILE", type=click.Path())
@database_option
def backup(place: str, database: str) -> None:
    """Copy a server's tables and drafts to a new FILE, even while it runs.

    If FILE is a folder, the copy goes in it under the date and time.
    """
    from datetime import UTC, datetime

    from deckhands.files import is_standard_output
    from deckhands.storage.backups import back_up
    from deckhands.storage.database import database_at

    file = Path(place)
    with suppress(OSError):  # the backup then says what is wrong with the name
        if place.endswith(("/", os.sep)) or file.is_dir():
            file /= f"tables-{datetime.now(UTC):%Y-%m-%d-%H%M%S}.sqlite3"
    contents = back_up(database_at(database), file)
    _report("Backed up", contents, str(file), err=is_standard_output(file))


@click.command()
@click.argument("file", type=click.Path(path_type=Path))
@database_option
def restore(file: Path, database: str) -> None:
    """Put the backup in FILE into a database that has no tables or drafts yet."""
    from deckhands.storage import backups
    from deckhands.storage.database import database_at

    target = database_at(database)
    _report("Restored", backups.restore(file, target), target.name)


def _report(verb: str, contents: "Contents", place: str, err: bool = False) -> None:
    from deckhands.text.english import counted
    from deckhands.text.user_text import printable

    drafts = f" and {counted(contents.drafts, 'draft')}" if contents.drafts else ""
    tables = counted(contents.tables, "table")
    click.echo(f"{verb} {tables}{drafts} to {printable(place)}.", err=err)

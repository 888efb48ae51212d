"""The `deckhands packs` commands, which check, export and print packs."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from deckhands.cli.options import json_option, page_language_option

if TYPE_CHECKING:
    from deckhands.core.pack import Pack
    from deckhands.protocol.bodies import Review

_path = click.Path(path_type=Path, readable=False)
_source_argument = click.argument("source", metavar="GAME_OR_FILE")


@click.group()
def packs() -> None:
    """Check, convert and print your own cards.

    To begin, export a house pack to a spreadsheet: deckhands packs export sea-of-lies mine.xlsx
    """


@packs.command()
@click.argument("file", type=_path)
@json_option
@click.pass_context
def check(context: click.Context, file: Path, as_json: bool) -> None:
    """List every problem in FILE, and play quick games with it.

    The exit status is 1 if there is a problem. Warnings leave it 0.
    """
    import json

    import msgspec

    from deckhands.core.errors import FileError
    from deckhands.core.problems import Problem
    from deckhands.packs.loading import Reading, read_file
    from deckhands.service.pack_review import review

    try:
        reading = read_file(file)
    except FileError as error:
        reading = Reading(None, [Problem(error.text)])
    found, pack = review(reading, plays=True), reading.pack
    if as_json:
        about = {"game": pack.game, "name": pack.name} if pack else {}
        head = {"file": str(file), "ok": not found.problems, **about}
        click.echo(json.dumps(head | msgspec.to_builtins(found, enc_hook=str)))
    else:
        _tell(file, pack, found)
    context.exit(1 if found.problems else 0)


@packs.command()
@_source_argument
@click.argument("out", type=_path)
def export(source: str, out: Path) -> None:
    """Write a game's house pack, or the pack in a file, to OUT.

    The ending of OUT chooses its kind: .toml, .csv, .tsv or .xlsx.
    """
    from deckhands.packs.exporting import MEDIA_TYPES, exported

    kind = _ending(out, *MEDIA_TYPES)
    _write(out, exported(_pack(source).data, kind))


@packs.command("print")
@_source_argument
@click.argument("out", type=_path, required=False)
@click.option(
    "--paper", type=click.Choice(["a4", "letter"], False), default="a4", show_default=True
)
@page_language_option
def print_(source: str, out: Path | None, paper: str, language: str) -> None:
    """Make a print-and-play sheet, with cards of 63 by 88 mm.

    OUT is an .html page: open it in a browser to print it, or to save it as a PDF. Without OUT, it
    is named after GAME_OR_FILE.
    """
    from deckhands.files import is_stream
    from deckhands.packs.printing import print_and_play, too_wordy

    pack = _pack(source)
    out = out or Path(f"{Path(source).stem}-cards.html")
    if not is_stream(out):
        _ending(out, "html", "htm", advice="; a browser can then print it to a PDF")
    advice = "\nOpen it in a browser, and print it at 100%."
    page = print_and_play(pack, paper, language)
    _write(out, page, advice, page_about=f"print {pack.game} {pack.name}")
    for name in too_wordy(pack, language):
        click.echo(f"Warning: {name} has more words than a card may hold.", err=True)


def _pack(source: str) -> "Pack":
    from deckhands.games import find_game
    from deckhands.packs.loading import house_pack, read_pack

    path = Path(source)
    return read_pack(path) if path.suffix or path.is_file() else house_pack(find_game(source))


def _ending(out: Path, *known: str, advice: str = "") -> str:
    from deckhands.text.english import listed
    from deckhands.text.user_text import quoted

    ending = out.suffix.lower().removeprefix(".")
    if ending not in known:
        endings = listed([f".{one}" for one in known], "or")
        raise click.ClickException(f"the name {quoted(out.name)} must end in {endings}{advice}")
    return ending


def _write(out: Path, content: bytes, advice: str = "", page_about: str | None = None) -> None:
    from deckhands.files import is_standard_output, write_output
    from deckhands.text.user_text import printable

    kept = write_output(out, content, page_about)
    click.echo(printable(f"Wrote {out}. {kept}").strip() + advice, err=is_standard_output(out))


def _tell(file: Path, pack: "Pack | None", found: "Review") -> None:
    from deckhands.games import GAMES
    from deckhands.text.english import counted
    from deckhands.text.user_text import printable

    for problem in found.problems:
        click.echo(f"{click.style('Problem', 'red')}: {problem}")
    for warning in found.warnings:
        click.echo(f"{click.style('Warning', 'yellow')}: {warning}")
    name, warnings = printable(str(file)), len(found.warnings)
    if pack is None or found.problems:
        click.echo(f"{name} has {counted(len(found.problems), 'problem')}.")
        return
    game = GAMES[pack.game]
    cards = counted(len(game.faces(pack, False)), "card")
    but = f", and {counted(warnings, 'warning')}" if warnings else ""
    click.echo(f'{name} has no problems{but}: "{pack.name}", {cards} for {game.title}.')
    if found.trial:
        click.echo(str(found.trial))
    click.echo(f"To see how each card was understood: deckhands cards {game.id} --pack {name}")

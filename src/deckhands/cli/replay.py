"""The `deckhands replay` command, which checks records and prints their stories."""

import json
from pathlib import Path
from typing import TYPE_CHECKING

import click

from deckhands.cli.options import json_option

if TYPE_CHECKING:
    from deckhands.core.record import Record


@click.command()
@click.argument("files", nargs=-1, required=True, metavar="FILE...")
@click.option(
    "--coach", is_flag=True, help="Add each seat's chance over time, and the costliest moves."
)
@click.option(
    "--bot", metavar="mybot.py:MyBot", help="Ask it again, with the record of its failure."
)
@json_option
def replay(files: tuple[str, ...], coach: bool, bot: str | None, as_json: bool) -> None:
    """Check records, and tell each match as a story.

    With --json, print one line for each file about the position after its last move. The exit
    status is 1 if any file has a wrong move or result.
    """
    if bot is None:
        sound = [_replay(file, coach, as_json, is_one_of_many=len(files) > 1) for file in files]
    elif coach or as_json:
        raise click.UsageError("--bot goes with neither --coach nor --json.")
    else:
        sound = [_ask_again(file, bot) for file in files]
    if not all(sound):
        raise SystemExit(1)


def _read(file: str) -> "Record":
    from deckhands.packs.loading import warn_of
    from deckhands.packs.record_files import read_record

    record = read_record(Path(file))
    warn_of(record.remarks, Path(file))
    return record


def _ask_again(file: str, typed: str) -> bool:
    from deckhands.bots import find_level
    from deckhands.bots.bot import BotError
    from deckhands.bots.user_bots import UserBotName, ask_again, typed_bot
    from deckhands.core.errors import DeckhandsError
    from deckhands.text.user_text import printable

    try:
        record, name = _read(file), typed_bot(typed)
        make = name.load() if isinstance(name, UserBotName) else find_level(record.game, name).make
        answer = ask_again(record, str(name), make)
    except DeckhandsError as error:
        if isinstance(error, BotError):
            click.echo(f"{error.match}\n")
        click.echo(f"Error: {printable(file)}: {error}", err=True)
        return False
    click.echo(f"{printable(file)}: the bot does not fail now. Its last answer: {answer}")
    return True


def _replay(file: str, coach: bool, as_json: bool, is_one_of_many: bool) -> bool:
    from msgspec import to_builtins

    from deckhands.core.errors import DeckhandsError, RecordError
    from deckhands.core.record import report
    from deckhands.text.user_text import printable

    match = analysis = None
    problem: dict[str, object] = {}
    try:
        record = _read(file)
        match = record.set_up()
        record.play_into(match)
        record.check_result(match)
        if coach:
            from deckhands.service.coach import analysis_of
            from deckhands.text.message import ENGLISH
            from deckhands.text.wording import all_worded

            analysis = all_worded(analysis_of(record, record.names()), ENGLISH)
    except DeckhandsError as error:
        problem["error"] = str(error)
        if isinstance(error, RecordError) and error.move is not None:
            problem["move"] = error.move

    if as_json:
        position = report(match) if match and "move" not in problem else {}
        if analysis is not None:
            position["coach"] = to_builtins(analysis)
        click.echo(json.dumps({"file": file, **position, **problem}))
        return not problem
    if match is not None:
        from deckhands.cli.printing import print_story

        if is_one_of_many:
            click.echo(f"\n=== {printable(file)}")
        print_story(match, record.names())
    if match is not None and analysis is not None:
        from deckhands.cli.printing import print_analysis

        print_analysis(analysis, record.names(), match.over)
    if problem:
        click.echo(f"Error: {printable(file)}: {problem['error']}", err=True)
    return not problem

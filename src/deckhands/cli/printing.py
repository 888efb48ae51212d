"""Prints a match as a story, the coach's analysis of it, and the lab's findings."""

import shutil
import textwrap
from collections.abc import Sequence
from typing import Final

import click
from msgspec.structs import replace
from rich.console import Console
from rich.text import Text

from deckhands.core.match import Match
from deckhands.core.seats import LETTERS
from deckhands.games import PRESENTERS
from deckhands.lab.report import Report, ReportTable
from deckhands.protocol.bodies import Analysis
from deckhands.terminal.formatting import story_text
from deckhands.terminal.text_direction import isolated
from deckhands.text.english import capitalised, counted, listed
from deckhands.text.grammar import Voice

_MOST_MOMENTS: Final = 20
_NARROWEST: Final = 6
_ROOM: Final = 72  # for the seats' columns

_MOST_ROWS: Final = 30
_MOST_CHANGES = 8


def print_story(match: Match, names: tuple[str, ...] = ()) -> None:
    """Without `names`, the seats go by their roles."""
    console, voice = (
        Console(soft_wrap=True),
        Voice(names, None) if names else Voice(match.pack.short_names(match.seats)),
    )
    cast = [f"{match.pack.roles[role]} ({LETTERS[seat]})" for seat, role in enumerate(match.seats)]
    if names and names != match.pack.short_names(match.seats):
        cast = [f"{name} as {role}" for name, role in zip(names, cast, strict=True)]
    console.print(Text.assemble((match.game.title, "bold"), isolated(f", with {listed(cast)}.")))
    lines = PRESENTERS[match.game.id].narrate(match, match.all_events(), voice)
    console.print(
        story_text([replace(line, text=isolated(str(line.text))) for line in lines], spaced=True)
    )
    console.print(
        Text(isolated(f"\n{PRESENTERS[match.game.id].standings(match.state, voice)}"), "bold")
    )
    if not match.over:
        awaited = listed([str(voice.name(seat)) for seat in match.waiting]) or "chance"
        console.print(Text(f"The game is not over: it waits for {isolated(awaited)}."))


def print_analysis(analysis: Analysis, names: Sequence[str], is_over: bool) -> None:
    width = max(_NARROWEST, min(_ROOM // len(names), max(map(len, names)) + 2))
    heads = [capitalised(name.removeprefix("the "))[: width - 1] for name in names]
    click.echo("\nChance of winning, as the coach estimates it")
    click.echo("Turn" + "".join(isolated(f"{head:>{width}}") for head in heads))
    *moments, last = analysis.moments
    for moment in (*moments[:: len(moments) // _MOST_MOMENTS + 1], last):
        turn = ("End" if is_over else "Now") if moment is last else moment.turn
        click.echo(f"{turn:>4}" + "".join(f"{chance:>{width}.0%}" for chance in moment.chances))
    click.echo("\nThe moves that cost most, by what each seat could know")
    for slip in sorted(analysis.slips, key=lambda slip: slip.seat):
        who, points = capitalised(names[slip.seat]), counted(round(slip.cost * 100), "point")
        click.echo(f"{isolated(who)}, turn {slip.turn}: cost about {points}, against the best move")
        if slip.situation:
            click.echo(isolated(f"  {slip.situation}"))
        advice = f'  Chose: {slip.played}\n  Better: {slip.better}\n  Coach: "{slip.reason}"'
        click.echo(isolated(advice))
    if not analysis.slips:
        click.echo("The coach finds none.")


def print_findings(report: Report, title: str) -> None:
    width = min(100, shutil.get_terminal_size().columns)
    click.echo(f"{title}, {report.packs[0]}\n")
    if len(report.packs) > 1:
        click.echo(f"The change: {report.packs[1]}")
        for change in report.changes[:_MOST_CHANGES]:
            click.echo(textwrap.fill(change, width, initial_indent="  ", subsequent_indent="    "))
        more = len(report.changes) - _MOST_CHANGES
        click.echo(f"  and {more} more\n" * (more > 0))
    for finding in report.findings:
        mark = "! " if finding.tone == "alert" else "- "
        text = textwrap.fill(finding.text, width, initial_indent=mark, subsequent_indent="  ")
        click.secho(isolated(text), bold=finding.tone == "alert")
    version = "change" if len(report.packs) > 1 else "base"
    for table in report.tables:
        if (table.id, table.version) == ("roles", version) and len(table.rows) <= _MOST_ROWS:
            _print_roles(table)
    for text in (report.about, *report.caveats):
        click.echo("\n" + textwrap.fill(text, width))


def _print_roles(table: ReportTable) -> None:
    is_change = table.version == "change"
    heads = ("Before", "After", "Change") if is_change else ("Par", "Wins")
    lines: list[tuple[str, tuple[str, ...], str, str]] = [
        (table.headings[0], heads, "95% interval", "")
    ]
    for row in table.rows:
        first = table.before_and_after(row) if is_change else (table.figure(row.par or 0),)
        lines.append(
            (row.labels[0], (*first, table.figure(row.value)), table.interval(row), row.verdict)
        )
    names = max(len(line[0]) for line in lines)
    click.echo()
    for name, figures, interval, verdict in lines:
        columns = "".join(f"{figure:>8}" for figure in figures)
        click.echo(isolated(f"{name:{names}}{columns}{interval:>18}  {verdict}".rstrip()))

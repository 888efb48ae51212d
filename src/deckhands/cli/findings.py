"""Prints what the lab found."""

import shutil
import textwrap

import click

from deckhands.lab.report import Report, Table
from deckhands.terminal.text_direction import isolated

_MOST_ROWS = 30
_MOST_CHANGES = 8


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


def _print_roles(table: Table) -> None:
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

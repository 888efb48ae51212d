"""Prints the coach's analysis of a match."""

from collections.abc import Sequence
from typing import Final

import click

from deckhands.core.text import capitalised, counted
from deckhands.protocol.bodies import Analysis
from deckhands.terminal.text_direction import isolated

_MOST_ROWS: Final = 20
_NARROWEST: Final = 6
_ROOM: Final = 72  # for the seats' columns


def print_analysis(analysis: Analysis, names: Sequence[str], is_over: bool) -> None:
    width = max(_NARROWEST, min(_ROOM // len(names), max(map(len, names)) + 2))
    heads = [capitalised(name.removeprefix("the "))[: width - 1] for name in names]
    click.echo("\nChance of winning, as the coach estimates it")
    click.echo("Turn" + "".join(isolated(f"{head:>{width}}") for head in heads))
    *moments, last = analysis.moments
    for moment in (*moments[:: len(moments) // _MOST_ROWS + 1], last):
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

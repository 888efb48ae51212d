"""Prints a match as a story, and the coach's analysis of it."""

from collections.abc import Sequence
from typing import Final

import click
from msgspec.structs import replace
from rich.console import Console
from rich.text import Text

from deckhands.core.match import Match
from deckhands.core.seats import LETTERS
from deckhands.games import PRESENTERS
from deckhands.protocol.bodies import Analysis
from deckhands.terminal.formatting import story_text
from deckhands.terminal.text_direction import isolated
from deckhands.text.english import capitalised, counted, listed
from deckhands.text.grammar import Voice

_MOST_MOMENTS: Final = 20
_NARROWEST: Final = 6
_ROOM: Final = 72  # for the seats' columns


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

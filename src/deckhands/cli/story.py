"""Prints a match as a story, with every card shown."""

from msgspec.structs import replace
from rich.console import Console
from rich.text import Text

from deckhands.core.match import Match
from deckhands.core.seats import LETTERS
from deckhands.core.story import Voice
from deckhands.core.text import listed
from deckhands.terminal.text_direction import isolated
from deckhands.terminal.tones import story_text


def print_story(match: Match, names: tuple[str, ...] = ()) -> None:
    """Without `names`, the seats go by their roles."""
    console, voice = Console(soft_wrap=True), Voice(names, None) if names else match.voice()
    cast = [f"{match.pack.roles[role]} ({LETTERS[seat]})" for seat, role in enumerate(match.seats)]
    if names and names != match.game.seat_names(match.pack, match.seats):
        cast = [f"{name} as {role}" for name, role in zip(names, cast, strict=True)]
    console.print(Text.assemble((match.game.title, "bold"), isolated(f", with {listed(cast)}.")))
    lines = match.game.narrate(match.pack, match.seats, match.all_events(), voice)
    console.print(
        story_text([replace(line, text=isolated(line.text)) for line in lines], spaced=True)
    )
    console.print(Text(isolated(f"\n{match.game.standings(match.state, voice)}"), "bold"))
    if not match.over:
        awaited = listed([voice.who(seat) for seat in match.waiting]) or "chance"
        console.print(Text(f"The game is not over: it waits for {isolated(awaited)}."))

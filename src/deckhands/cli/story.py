"""Prints a match as a story, with every card shown."""

from rich.console import Console
from rich.text import Text

from deckhands.core.match import Match
from deckhands.core.seats import LETTERS
from deckhands.core.text import listed
from deckhands.terminal.tones import story_text


def print_story(match: Match) -> None:
    console, voice = Console(soft_wrap=True), match.voice()
    cast = [f"{match.pack.roles[role]} ({LETTERS[seat]})" for seat, role in enumerate(match.seats)]
    console.print(Text.assemble((match.game.title, "bold"), f", with {listed(cast)}."))
    console.print(story_text(match.narrate(match.all_events()), spaced=True))
    console.print(Text(f"\n{match.game.standings(match.state, voice)}", "bold"))
    if not match.over:
        awaited = listed([voice.who(seat) for seat in match.waiting]) or "chance"
        console.print(Text(f"The game is not over: it waits for {awaited}."))

"""How the lines of a story look."""

from collections.abc import Iterable
from typing import Final

from rich.text import Text

from deckhands.core.story import Line

_STYLES: Final = {
    "turn": "bold cyan",
    "plain": "",
    "quiet": "dim",
    "notable": "yellow",
    "end": "bold yellow",
}


def story_text(lines: Iterable[Line], spaced: bool = False) -> Text:
    """With `spaced`, an empty line comes before each turn."""
    return Text("\n").join(
        Text(("\n" if spaced and line.tone == "turn" else "") + line.text, _STYLES[line.tone])
        for line in lines
    )

"""Lays out cards, rules, stories and QR codes for a terminal."""

import io
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Final

import segno
from rich.console import Group, RenderableType
from rich.markdown import Markdown
from rich.padding import Padding
from rich.text import Text

from deckhands.core.faces import Face
from deckhands.games.presenter import StoryLine

_MARKS: Final = {"printed": "[printed]", "partly": "[partly printed]", "house": "[house]"}
_MEANINGS: Final = {
    "printed": "the rulebook gives this in full.",
    "partly": "the rulebook gives part of it, and we wrote the rest.",
    "house": "we wrote this, since the rulebook does not print it.",
}

_STYLES: Final = {
    "turn": "bold cyan",
    "plain": "",
    "quiet": "dim",
    "notable": "yellow",
    "end": "bold yellow",
}


def card_list(
    pack: str,
    faces: Sequence[Face],
    notices: Sequence[str],
    holders: Mapping[str, str] | None = None,
) -> RenderableType:
    """`holders` names who plays a card; those cards come first."""
    holders = holders or {}
    sources = {line.source for face in faces for line in face.lines}
    legend = [f"{_MARKS[source]} {text}" for source, text in _MEANINGS.items() if source in sources]
    parts: list[RenderableType] = [Text(pack, "bold")]
    parts += [Text(line, "dim") for line in legend or ["These cards are this pack's own."]]
    parts += map(Text, notices)
    for face in sorted(faces, key=lambda face: face.id not in holders):
        parts += _card(face, holders.get(face.id))
    return Group(*parts)


def card_lines(face: Face) -> list[str]:
    return [f"{line.label}: {line.text}".removeprefix(": ") for line in face.lines]


def _card(face: Face, holder: str | None) -> Iterator[RenderableType]:
    played_by = f"; played by {holder}" if holder else ""
    yield Text.assemble("\n", (face.name, "bold"), f" ({face.summary}{played_by})")
    for line in face.lines:
        label = f"{line.label}: " if line.label else ""
        mark = f" {_MARKS[line.source]}" if line.source in _MARKS else ""
        text = Text.assemble((label, "cyan"), line.text, (mark, "dim"))
        yield Padding(text, (0, 0, 0, 2), expand=False)


def rules_page(markdown: str) -> RenderableType:
    return Markdown(markdown, hyperlinks=False)


def plain_rules(markdown: str) -> str:
    """Without marks or layout, for screen readers and pipes."""
    return re.sub(r"^#+ |[*`]", "", markdown, flags=re.MULTILINE).rstrip()


def story_text(lines: Iterable[StoryLine], spaced: bool = False) -> Text:
    """With `spaced`, an empty line comes before each turn."""
    return Text("\n").join(
        Text(("\n" if spaced and line.tone == "turn" else "") + line.text, _STYLES[line.tone])
        for line in lines
    )


def qr_text(link: str) -> str:
    """Its light squares are drawn, which suits a dark terminal; phones read the inverse too."""
    text = io.StringIO()
    segno.make_qr(link, error="l", boost_error=False).terminal(text, border=2, compact=True)
    return text.getvalue()

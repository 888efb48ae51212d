"""Lays out cards, rules, stories and QR codes for a terminal, in its language."""

import io
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Final

import segno
from rich.console import Group, RenderableType
from rich.markdown import Markdown
from rich.padding import Padding
from rich.text import Text as Styled

from deckhands.client.language import shown
from deckhands.core.faces import Face, FaceLine
from deckhands.core.problems import on_separate_lines
from deckhands.games.presenter import StoryLine
from deckhands.text.message import Text, message

_MARKED_SOURCES: Final = "printed", "partly", "house"
_LEVELS: Final = "random", "easy", "normal", "hard"

_STYLES: Final = {
    "turn": "bold cyan",
    "plain": "",
    "quiet": "dim",
    "notable": "yellow",
    "end": "bold yellow",
}


def styled(text: Text, style: str = "") -> Styled:
    return Styled(shown(text), style)


def styled_lines(texts: Iterable[Text]) -> Styled:
    return Styled("\n".join(map(shown, texts)))


def level_name(level: str) -> Text:
    """A user's own bot keeps the name that they gave it."""
    return message(f"terminal-level-{level}") if level in _LEVELS else level


def speed_name(speed: str) -> Text:
    return message(f"terminal-speed-{speed}")


def card_list(
    pack: Text,
    faces: Sequence[Face],
    notices: Sequence[Text],
    holders: Mapping[str, Text] | None = None,
) -> RenderableType:
    """`holders` names who plays a card; those cards come first."""
    holders = holders or {}
    sources = {line.source for face in faces for line in face.lines}
    legend = [
        message(f"terminal-legend-{source}", mark=_mark(source))
        for source in _MARKED_SOURCES
        if source in sources
    ]
    parts: list[RenderableType] = [styled(pack, "bold")]
    parts += [styled(line, "dim") for line in legend or [message("terminal-own-cards")]]
    parts += map(styled, notices)
    for face in sorted(faces, key=lambda face: face.id not in holders):
        parts += _card(face, holders.get(face.id))
    return Group(*parts)


def card_text(face: Face, last: Text = "") -> Text:
    """A card's lines for a menu, with any `last` line under them."""
    lines = [text for line in face.lines for text in (card_line(line), _owners_wording(line))]
    return on_separate_lines([*filter(None, [*lines, last])])


def card_line(line: FaceLine) -> Text:
    return labelled(line.label, line.text) if line.label else line.text


def labelled(label: Text, text: Text) -> Text:
    return message("terminal-labelled", label=label, text=text)


def _owners_wording(line: FaceLine) -> Text:
    return line.wording and message("terminal-owners-wording", words=line.wording)


def _mark(source: str) -> Text:
    return message(f"terminal-mark-{source}")


def _card(face: Face, holder: Text | None) -> Iterator[RenderableType]:
    about = face.summary
    if holder:
        about = message("terminal-played-by", summary=about, who=holder)
    yield Styled.assemble("\n", styled(face.name, "bold"), f" ({shown(about)})")
    for line in face.lines:
        label = f"{shown(line.label)}: " if line.label else ""
        mark = f" {shown(_mark(line.source))}" if line.source in _MARKED_SOURCES else ""
        text = Styled.assemble((label, "cyan"), shown(line.text), (mark, "dim"))
        yield Padding(text, (0, 0, 0, 2), expand=False)
        if wording := _owners_wording(line):
            yield Padding(styled(wording, "italic"), (0, 0, 0, 4), expand=False)


def rules_page(markdown: Text) -> RenderableType:
    return Markdown(shown(markdown), hyperlinks=False)


def plain_rules(markdown: Text) -> str:
    """Without marks or layout, for screen readers and pipes."""
    return re.sub(r"^#+ |[*`]", "", shown(markdown), flags=re.MULTILINE).rstrip()


def story_text(lines: Iterable[StoryLine], spaced: bool = False) -> Styled:
    """With `spaced`, an empty line comes before each turn."""
    return Styled("\n").join(
        Styled("\n" * (spaced and line.tone == "turn") + shown(line.text), _STYLES[line.tone])
        for line in lines
    )


def qr_text(link: str) -> str:
    """Its light squares are drawn, which suits a dark terminal; phones read the inverse too."""
    text = io.StringIO()
    segno.make_qr(link, error="l", boost_error=False).terminal(text, border=2, compact=True)
    return text.getvalue()

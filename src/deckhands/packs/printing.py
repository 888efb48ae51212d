"""Renders a pack as a self-contained HTML page that prints at the size of real cards."""

import base64
import re
from collections.abc import Iterator, Sequence
from html import escape
from importlib.resources import files
from typing import Final

from deckhands.core.errors import SetupError
from deckhands.core.faces import Face
from deckhands.core.pack import Pack
from deckhands.games import GAMES, PACK_TOOLS, PRESENTERS
from deckhands.games.pack_form import PrintedCard, PrintKit
from deckhands.packs.icons import WEB, icon_names, icon_svg
from deckhands.packs.loading import is_house
from deckhands.text.english import capitalised, counted, listed

PAPERS: Final = ("a4", "letter")
MOST_PRINTED: Final = 6000

_TO_A_PAGE: Final = 9
_MARKS: Final = {"printed": "printed", "partly": "partly house", "house": "house"}
# The most characters that fit a card at each size of type, in points, from the largest down.
_FITS: Final = {10: 190, 8: 480, 7: 680, 6: 1000, 5: 1500, 4: 2400}
_FONTS: Final = {
    "atkinson-hyperlegible-next-{}-400": ("Text", 400),
    "atkinson-hyperlegible-next-{}-700": ("Text", 700),
    "pirata-one-{}-400": ("Title", 400),
}
_CREDITS: Final = (
    "Made with Deckhands, which is unofficial. Icons by Lorc, Delapouite and others, "
    "game-icons.net, CC BY 3.0."
)


def print_and_play(pack: Pack, paper: str = PAPERS[0]) -> bytes:
    game = GAMES[pack.game]
    kit = PACK_TOOLS[game.id].print_kit(pack, is_house(pack))
    if (count := sum(one.copies for one in kit.cards)) > MOST_PRINTED:
        raise SetupError(f"at most {MOST_PRINTED:,} cards can be printed, not {count:,}")
    cards = [_card(one, pack.name) for one in kit.cards for _ in range(one.copies)]
    pages = [cards[at : at + _TO_A_PAGE] for at in range(0, len(cards), _TO_A_PAGE)]
    styles = files(__package__).joinpath("printing.css").read_text("utf-8")
    parts = [
        '<!doctype html><html lang="en"><meta charset="utf-8">',
        f"<title>{escape(pack.name)}: {game.title}</title>",
        f"<style>@page {{ size: {paper}; margin: 0 }}\n{''.join(_fonts())}\n{styles}</style>",
        f'<body class="{paper}"><svg class="icons">{"".join(_symbols(kit.cards))}</svg>',
        _cover(pack, kit, len(cards), len(pages)),
        *(
            f'<section class="page"><div class="cards">{"".join(page)}</div></section>'
            for page in pages
        ),
    ]
    return "\n".join(parts).encode()


def too_wordy(pack: Pack) -> list[str]:
    """The names of the cards whose words may be cut off, even in the smallest type."""
    faces = (one.face for one in PACK_TOOLS[pack.game].print_kit(pack, False).cards)
    return [face.name for face in faces if _length(face) > max(_FITS.values())]


def _cover(pack: Pack, kit: PrintKit, cards: int, pages: int) -> str:
    game, changes = GAMES[pack.game], pack.changed_numbers()
    numbers = "".join(
        f"<tr><th>{number.label}<td><b>{changes[number.key][1]}</b> (usually {number.usual})"
        if number.key in changes
        else f"<tr><th>{number.label}<td>{number.usual}"
        for number in PACK_TOOLS[game.id].form.numbers
    )
    house = "<p>What is marked house, we wrote ourselves: the rulebook does not print it.</p>"
    return f"""<section class="page cover">
<h1>{game.title}</h1><h2>{escape(pack.name)}</h2>
<p>{counted(cards, "card")} of 63 by 88 mm, on {counted(pages, "page")} after this one.</p>
<ol>
<li>Print on one side, at 100% or actual size, not to fit the page.
<li>Check that this bar is 100 mm long.<div class="ruler"></div>
<li>Cut along the lines, and put each card in a sleeve in front of a playing card.
</ol>
<p>You also need {listed(kit.also_needed)}.</p>
<table>{numbers}</table>
<p>{PRESENTERS[game.id].goal(pack)} For the rules, run <code>deckhands rules {game.id}</code>.</p>
{house if is_house(pack) else ""}<p class="credits">{_CREDITS}</p></section>"""


def _card(printed: PrintedCard, pack_name: str) -> str:
    face = printed.face
    size = next((size for size, most in _FITS.items() if _length(face) <= most), min(_FITS))
    lines = "".join(
        f"<li>{_icon(symbol) if symbol else ''}<span>"
        f"{f'<b>{escape(line.label)}</b> ' if line.label else ''}{escape(capitalised(line.text))}"
        f"{f' <small>{_MARKS[line.source]}</small>' if line.source in _MARKS else ''}</span>"
        for line, symbol in zip(
            face.lines, printed.line_symbols or [""] * len(face.lines), strict=True
        )
    )
    coin = "" if face.value is None else f'<span class="coin">{face.value}</span>'
    return (
        f'<article class="card {face.kind}" style="font-size: {size}pt">'
        f"<div><h3>{escape(face.name)}</h3>"
        f'<div class="art">{coin}{_icon(_picture(printed))}</div><ul>{lines}</ul>'
        f"<footer><b>{escape(printed.foot)}</b><span>{escape(pack_name)}</span></footer></div></article>"
    )


def _length(face: Face) -> int:
    return 2 * len(face.name) + sum(len(line.label) + len(line.text) for line in face.lines)


def _picture(printed: PrintedCard) -> str:
    return printed.face.icon if printed.face.icon in icon_names() else printed.symbol


def _icon(name: str) -> str:
    return f'<svg aria-hidden="true"><use href="#{name}"/></svg>'


def _symbols(cards: Sequence[PrintedCard]) -> Iterator[str]:
    for name in sorted({name for one in cards for name in (_picture(one), *one.line_symbols)}):
        shapes = re.sub(r"</?svg[^>]*>", "", icon_svg(name).decode())
        yield f'<symbol id="{name}" viewBox="0 0 512 512">{shapes}</symbol>'


def _fonts() -> Iterator[str]:
    for name, (family, weight) in _FONTS.items():
        for letters, suffix in (("latin", ""), ("latin-ext", " Ext")):
            font = (WEB / "vendor" / f"{name.format(letters)}-normal.woff2").read_bytes()
            source = f"url(data:font/woff2;base64,{base64.b64encode(font).decode()})"
            face = f'font-family: "{family}{suffix}"; font-weight: {weight}'
            yield f"@font-face {{ {face}; src: {source} }}\n"

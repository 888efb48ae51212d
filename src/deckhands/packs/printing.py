"""Renders a pack as a self-contained HTML page that prints at the size of real cards."""

import base64
from collections.abc import Iterator
from functools import partial
from html import escape
from importlib.resources import files
from typing import Final

from deckhands.core.errors import SetupError
from deckhands.core.faces import Face
from deckhands.core.pack import Pack
from deckhands.games import PACK_TOOLS, PRESENTERS
from deckhands.games.pack_form import PrintedCard, PrintKit
from deckhands.packs import art
from deckhands.packs.icons import WEB
from deckhands.packs.loading import is_house
from deckhands.text.grammar import and_list, as_label, sentences
from deckhands.text.message import ENGLISH, Text, message, worded
from deckhands.text.names import game_title, pack_name

PAPERS: Final = ("a4", "letter")
MOST_PRINTED: Final = 6000

_TO_A_PAGE: Final = 9
_MARKS: Final = {
    "printed": message("print-mark-printed"),
    "partly": message("print-mark-partly"),
    "house": message("print-mark-house"),
}
# The most characters that fit a card at each size of type, in points, from the largest down.
_FITS: Final = {10: 130, 8: 480, 7: 680, 6: 1000, 5: 1500, 4: 2400}
_FONTS: Final = {
    "atkinson-hyperlegible-next-{}-400": ("Text", 400),
    "atkinson-hyperlegible-next-{}-700": ("Text", 700),
    "pirata-one-{}-400": ("Title", 400),
}


def print_and_play(pack: Pack, paper: str = PAPERS[0], language: str = ENGLISH) -> bytes:
    kit = PACK_TOOLS[pack.game].print_kit(pack, is_house(pack))
    if (count := sum(one.copies for one in kit.cards)) > MOST_PRINTED:
        raise SetupError(message("print-too-many-cards", most=MOST_PRINTED, count=count))
    name = pack_name(pack.game, pack.name)
    title = message("print-title", pack=name, game=game_title(pack.game))
    cards = [copy for one in kit.cards for copy in [_card(one, name, language)] * one.copies]
    pages = [cards[at : at + _TO_A_PAGE] for at in range(0, len(cards), _TO_A_PAGE)]
    sheets = WEB / "styles" / "art.css", files(__package__) / "printing.css"
    styles = "".join(sheet.read_text("utf-8") for sheet in sheets)
    parts = [
        f'<!doctype html><html lang="{language}"><meta charset="utf-8">',
        f"<title>{_html(title, language)}</title>",
        f"<style>@page {{ size: {paper}; margin: 0 }}\n{''.join(_fonts())}\n{styles}</style>",
        f'<body class="{paper}">{art.definitions("".join(dict.fromkeys(cards)))}',
        _cover(pack, kit, len(cards), len(pages), language),
        *(
            f'<section class="page"><div class="cards">{"".join(page)}</div></section>'
            for page in pages
        ),
    ]
    return "\n".join(parts).encode()


def too_wordy(pack: Pack, language: str = ENGLISH) -> list[Text]:
    """The names of the cards whose words may be cut off, even in the smallest type."""
    faces = (one.face for one in PACK_TOOLS[pack.game].print_kit(pack, False).cards)
    return [face.name for face in faces if _length(face, language) > max(_FITS.values())]


def _html(text: Text, language: str) -> str:
    return escape(worded(text, language), quote=False)


def _cover(pack: Pack, kit: PrintKit, cards: int, pages: int, language: str) -> str:
    html, command = partial(_html, language=language), f"deckhands rules {pack.game}"
    rules = sentences(PRESENTERS[pack.game].goal(pack), message("print-rules", command=command))
    house = f"<p>{html(message('print-house'))}</p>" if is_house(pack) else ""
    return f"""<section class="page cover">
<h1>{html(game_title(pack.game))}</h1><h2>{html(pack_name(pack.game, pack.name))}</h2>
<p>{html(message("print-contents", cards=cards, pages=pages))}</p>
<ol>
<li>{html(message("print-step-print"))}
<li>{html(message("print-step-measure"))}<div class="ruler"></div>
<li>{html(message("print-step-cut"))}
</ol>
<p>{html(message("print-also-needed", things=and_list(kit.also_needed)))}</p>
<table>{"".join(_numbers(pack, language))}</table>
<p>{html(rules).replace(command, f"<code>{command}</code>")}</p>
{house}<p class="credits">{html(message("print-credits"))}</p></section>"""


def _numbers(pack: Pack, language: str) -> Iterator[str]:
    changes = pack.changed_numbers()
    for number in PACK_TOOLS[pack.game].form.numbers:
        value = str(number.usual)
        if number.house_rule and not pack.house_rules[number.key]:
            continue
        if number.house_rule:
            value = _html(number.house_rule, language)
        elif number.key in changes:
            usually = _html(message("print-usually", usual=number.usual), language)
            value = f"<b>{changes[number.key][1]}</b> {usually}"
        yield f"<tr><th>{_html(number.label, language)}<td>{value}"


def _card(printed: PrintedCard, pack: Text, language: str) -> str:
    html, face = partial(_html, language=language), printed.face
    length = _length(face, language)
    size = next((size for size, most in _FITS.items() if length <= most), min(_FITS))
    lines = "".join(
        f"<li>{art.drawing(symbol) if symbol else ''}<span>"
        f"{f'<b>{html(line.label)}</b> ' if line.label else ''}{html(as_label(line.text))}"
        f"{f' <small>{html(_MARKS[line.source])}</small>' if line.source in _MARKS else ''}"
        f"{f'<q dir=auto>{html(line.wording)}</q>' if line.wording else ''}</span>"
        for line, symbol in zip(
            face.lines, printed.line_drawings or [""] * len(face.lines), strict=True
        )
    )
    picture = art.drawing(printed.drawing) if printed.drawing else art.picture(face)
    coin = "" if face.value is None else f'<span class="coin">{face.value}</span>'
    return (
        f'<article class="card {face.kind}" style="font-size: {size}pt">'
        f"<div><h3>{html(face.name)}</h3>"
        f'<div class="art">{coin}{picture}</div><ul>{lines}</ul>'
        f"<footer><b>{html(printed.foot)}</b><span>{html(pack)}</span></footer></div></article>"
    )


def _length(face: Face, language: str) -> int:
    texts = [text for line in face.lines for text in (line.label, line.text, line.wording)]
    return 2 * len(worded(face.name, language)) + sum(len(worded(one, language)) for one in texts)


def _fonts() -> Iterator[str]:
    for name, (family, weight) in _FONTS.items():
        for letters, suffix in (("latin", ""), ("latin-ext", " Ext")):
            font = (WEB / "vendor" / f"{name.format(letters)}-normal.woff2").read_bytes()
            source = f"url(data:font/woff2;base64,{base64.b64encode(font).decode()})"
            face = f'font-family: "{family}{suffix}"; font-weight: {weight}'
            yield f"@font-face {{ {face}; src: {source} }}\n"

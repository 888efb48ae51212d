"""Puts a card's picture together from the sheets in web/art, as components/art.js does."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Final

from deckhands.core.faces import Face
from deckhands.games.looks import Look
from deckhands.packs.icons import BRASS, WEB, icon_names, icon_svg

LAYERS: Final = (
    ("hat", "hat-colour", "-back"),
    ("hair", "hair-colour", "-back"),
    ("neck", "skin", ""),
    ("clothes", "clothes-colour", ""),
    ("head", "skin", ""),
    ("mood", "skin", "-MOOD-back"),
    ("beard", "hair-colour", ""),
    ("extra", "skin", "-back"),
    ("mouth", "skin", "-MOOD"),
    ("eyes", "skin", "-MOOD"),
    ("beard", "hair-colour", "-front"),
    ("nose", "skin", ""),
    ("hair", "hair-colour", ""),
    ("hat", "hat-colour", ""),
    ("brows", "hair-colour", "-MOOD"),
    ("extra", "skin", ""),
    ("mood", "skin", "-MOOD"),
)
"""From back to front: a trait, the trait that colours it, and the ending of its part's name."""

_BODY: Final = ("neck", "clothes")
_STAND_INS: Final = {"carry": "swap-bag", "boon": "sparkles", "yikes": "fangs", "sunset": "sunset"}
_PART: Final = re.compile(r'^<g id="art-([^"]+)">$.*?^</g>$', re.MULTILINE | re.DOTALL)


@cache
def parts(sheet: str) -> dict[str, str]:
    """The markup of each drawing in a sheet, by name."""
    text = (WEB / "art" / f"{sheet}.svg").read_text("utf-8")
    return {found[1]: found[0] for found in _PART.finditer(text)}


def picture(face: Face) -> str:
    if face.look:
        return _frame("portrait", "".join(_layers(face.look)))
    icon = face.icon if face.icon in icon_names() else _STAND_INS[face.kind]
    behind = _use("peril") if face.kind == "yikes" else ""
    if f"icon-{icon}" in parts("cards"):
        return _frame("picture", behind + _use(f"icon-{icon}"))
    shape = icon_svg(icon).replace(b"currentColor", BRASS).decode()
    shape = shape.replace("<svg ", '<svg x="33" y="33" width="62" height="62" stroke="none" ', 1)
    return _frame("picture", behind + _use("medallion", f"enamel-{face.kind}") + shape)


def drawing(name: str) -> str:
    """One of the square drawings in `pieces`, such as a tale's."""
    return _frame("drawing", _use(name))


def definitions(markup: str) -> str:
    """The parts that this markup uses, and those that they use, for a page with no other files."""
    known = parts("faces") | parts("cards") | parts("pieces")
    used: dict[str, str] = {}
    unread = [markup]
    while unread:
        for name in re.findall('<use href="#art-([^"]+)"', unread.pop()):
            if name not in used:
                used[name] = known[name]
                unread.append(known[name])
    return f'<svg class="art-sheet"><defs>{"".join(used.values())}</defs></svg>'


def _layers(look: Look) -> Iterator[str]:
    for trait, colour, ending in LAYERS:
        name = f"{trait}-{look[trait]}" if trait in look else trait
        name += ending.replace("MOOD", "calm")
        if name in parts("faces"):  # few hats have a back, for one
            palette = re.sub("(hat|clothes)-colour", "dye", colour)
            yield _use(name, f"{palette}-{look[colour]}{'' if trait in _BODY else ' tilts'}")


def _use(name: str, colour: str = "") -> str:
    return f'<use href="#art-{name}" class="{colour}"/>' if colour else f'<use href="#art-{name}"/>'


def _frame(kind: str, content: str) -> str:
    # Shoulders stand on the foot of their frame, however tall that is.
    place = "xMidYMax" if kind == "portrait" else "xMidYMid"
    fit = f'viewBox="0 0 128 128" preserveAspectRatio="{place}"'
    return f'<svg class="{kind}" {fit} aria-hidden="true">{content}</svg>'

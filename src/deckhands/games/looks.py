"""The traits that a portrait is put together from, and the text of a card's `face` field."""

import re
from typing import Final

from deckhands.games.typed_text import WordingError, plain
from deckhands.text.grammar import or_list
from deckhands.text.message import message
from deckhands.text.user_text import closest, quoted

Look = dict[str, str]
"""A word for each of some traits."""


def _words(text: str) -> tuple[str, ...]:
    return tuple(text.split())


_DYES: Final = _words("red orange yellow green teal blue navy purple pink brown grey white black")

TRAITS: Final = {
    "hat": _words(
        "none tricorn jolly-roger bicorne cavalier bandana headscarf stocking beret turban top-hat "
        "shako straw souwester cap pith toque hood horns tankard goggles tiara helmet"
    ),
    "hat-colour": _DYES,
    "hair": _words("none short long plaits curls locks bob ponytail wild mohawk bombs crest"),
    "hair-colour": _words("black brown ginger blond grey white red pink teal blue"),
    "beard": _words("none stubble goatee curly walrus chops chinstrap full forked iron"),
    "head": _words("oval round square long slim skull bird"),
    "skin": _words("pale rosy tan olive brown dark sea bone scarlet"),
    "eyes": _words("round lashes beady keen narrow sockets"),
    "brows": _words("thick thin bushy none"),
    "nose": _words("button bulb hook broad hole beak"),
    "mouth": _words("plain lips gap teeth beak"),
    "extra": _words(
        "none patch scar earring freckles monocle spectacles mask pipe spyglass harpoon dagger "
        "flask lute"
    ),
    "clothes": _words("coat uniform stripes waistcoat sash apron ruff cloak fur shells ribs wings"),
    "clothes-colour": _DYES,
}
"""Each trait's words. A shape is drawn in web/art/faces.svg, and a colour is in styles/art.css."""


def parse_look(text: str) -> Look:
    """Reads "hat tricorn, hair-colour red". Raises `WordingError`."""
    look: Look = {}
    for entry in filter(None, map(str.strip, re.split("[,;\n]", text))):
        trait, word = _parse_entry(entry)
        if look.setdefault(trait, word) != word:
            raise WordingError(message("field-face-twice", trait=trait))
    return look


def look_text(look: Look) -> str:
    """The same for any two ways of typing one look."""
    return ", ".join(f"{trait} {look[trait]}" for trait in TRAITS if trait in look)


def _parse_entry(entry: str) -> tuple[str, str]:
    typed = "-".join(re.findall(r"[^\s:=_-]+", plain(entry)))
    typed = typed.replace("color", "colour").replace("gray", "grey")
    starts = [trait for trait in TRAITS if f"{typed}-".startswith(f"{trait}-")]
    if not starts:
        meant = closest(typed.partition("-")[0], TRAITS)
        traits = or_list([meant] if meant else list(TRAITS))
        raise WordingError(message("field-face-trait", text=quoted(entry), traits=traits))
    trait = max(starts, key=len)
    word = typed[len(trait) + 1 :]
    if word not in TRAITS[trait]:
        words = or_list(TRAITS[trait])
        raise WordingError(message("field-face-word", text=quoted(entry), trait=trait, words=words))
    return trait, word

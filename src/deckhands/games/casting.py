"""Chooses each character's, captain's and crew's look: one of ours, or one made from its name."""

import tomllib
from functools import cache
from hashlib import blake2s
from importlib.resources import files
from typing import Final

from deckhands.games.looks import TRAITS, Look, parse_look
from deckhands.games.typed_text import plain

# Changing these lists changes the face of every owner's card, so a new part is not added to them.
_BRIGHT: Final = "red orange yellow green teal blue navy purple pink brown"
_COLOURS: Final = {
    "hat-colour": _BRIGHT,
    "clothes-colour": _BRIGHT,
    "hair-colour": "black black brown brown ginger blond grey white red",
}
_ANYONE: Final = _COLOURS | {
    "hat": "none tricorn jolly-roger bicorne cavalier bandana headscarf stocking beret turban "
    "top-hat straw souwester cap hood",
    "skin": "pale rosy tan olive brown dark",
    "extra": "none none patch scar earring freckles monocle spectacles dagger",
    "clothes": "coat uniform stripes waistcoat sash ruff cloak fur",
}
_BUILDS: Final = (
    {
        "head": "oval round square long",
        "hair": "none short curls locks wild ponytail",
        "beard": "stubble goatee curly walrus chops chinstrap full forked",
        "eyes": "round beady keen narrow",
        "brows": "thick bushy",
        "nose": "bulb hook broad",
        "mouth": "plain gap",
    },
    {
        "head": "oval round slim",
        "hair": "short long plaits curls locks bob ponytail",
        "beard": "none",
        "eyes": "round lashes lashes keen",
        "brows": "thin thick",
        "nose": "button broad",
        "mouth": "plain lips gap",
    },
)


def look_of(game: str, card_id: str, name: str, icon: str, chosen: str) -> Look:
    """A word for every trait. `chosen` is the card's `face` field, which has the last word."""
    look = _usual_look(game, card_id, name, icon) | parse_look(chosen)
    return {trait: look[trait] for trait in TRAITS}


def look_from_name(name: str) -> Look:
    builds = blake2s(plain(name).encode(errors="replace")).digest()
    return _drawn(name, _ANYONE | _BUILDS[builds[0] % len(_BUILDS)])


def _usual_look(game: str, card_id: str, name: str, icon: str) -> Look:
    cast = _cast(game)
    if card_id in cast and icon in ("", cast[card_id][0]):
        return cast[card_id][1]
    for our_icon, look in cast.values():
        if icon == our_icon:  # a copy may share a table with ours, so it gets colours of its own
            return look | _drawn(name, _COLOURS)
    return look_from_name(name)


def _drawn(name: str, choices: dict[str, str]) -> Look:
    """Each trait has its own hash, so that one trait's list has no bearing on another's."""
    look = {}
    for trait, text in choices.items():
        words, seed = text.split(), f"{trait}/{plain(name)}".encode(errors="replace")
        look[trait] = words[int.from_bytes(blake2s(seed).digest()[:4]) % len(words)]
    return look


@cache
def _cast(game: str) -> dict[str, tuple[str, Look]]:
    """The icon and the look of each of our own people, by id."""
    data = tomllib.loads(files(__package__).joinpath("cast.toml").read_text("utf-8"))
    usual = parse_look(data["usual"])
    return {
        card_id: (one["icon"], usual | parse_look(one["face"]))
        for card_id, one in data[game].items()
    }

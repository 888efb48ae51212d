"""The cards of The Sunken Crown in plain words."""

from functools import lru_cache
from typing import Final

from deckhands.core.faces import Face, FaceLine
from deckhands.games.sunken_crown import effects
from deckhands.games.sunken_crown.cards import (
    BOON,
    CAPTAIN,
    CARRY,
    CREW,
    GAME_ID,
    KINDS,
    SUNSET,
    YIKES,
    Card,
    CrownPack,
)
from deckhands.text.grammar import comma_list, sentences
from deckhands.text.message import Message, Text, message
from deckhands.text.names import card_name

_EFFECTS: Final[dict[int, Text]] = {
    effects.NO_EFFECT: "...",  # on a card that is still being typed
    effects.REROLL: message("crown-card-reroll"),
    effects.CALL_OFF: message("crown-card-call-off"),
    effects.READY: message("crown-card-ready"),
    effects.STOW: message("crown-card-stow"),
    effects.TAKE: message("crown-card-take"),
    effects.LOOK: message("crown-card-look"),
}


def named(card: Card) -> Text:
    return card_name(GAME_ID, card.id, card.name)


def named_without_article(card: Card) -> Text:
    """To follow an owner's name: "Ann's Sunken Crown"."""
    bare = card.name.removeprefix("The ")
    return named(card) if bare == card.name else card_name(GAME_ID, f"{card.id}-bare", bare)


def kind_name(card: Card) -> Message:
    return message(f"crown-card-kind-{KINDS[card.kind]}")


def numbers(card: Card) -> Message:
    """The figures printed on a card: "value 3, Skill +2"."""
    if card.kind == CAPTAIN:
        return message("crown-card-captain", draw=card.draw, skill=card.skill)
    if card.kind == CREW:
        return message("crown-card-crew", cost=card.value, draw=card.draw, skill=card.skill)
    if card.kind == YIKES:
        return message("crown-card-skill", skill=card.skill)
    if card.kind == SUNSET:
        return message("crown-card-sunset")
    figures = [message("crown-card-value", value=card.value)]
    if card.kind == CARRY and card.draw:
        figures.append(message("crown-card-draw", draw=f"{card.draw:+}"))
    if card.kind == CARRY and card.skill:
        figures.append(message("crown-card-skill", skill=f"{card.skill:+}"))
    return comma_list(figures)


def effect_sentence(card: Card) -> Text:
    if card.effect == effects.ADD:
        return message("crown-card-add", amount=card.amount)
    return _EFFECTS[card.effect]


@lru_cache(maxsize=4096)  # most offers hold one
def description(card: Card) -> Text:
    text = message("crown-card-description", card=named(card), numbers=numbers(card))
    return sentences(text, effect_sentence(card)) if card.kind == BOON else text


def face(card: Card, house: bool) -> Face:
    effect = effect_sentence(card) if card.kind == BOON else ""
    text, summary = numbers(card), kind_name(card)
    if effect:
        text = message("crown-card-boon", numbers=text, effect=effect)
    if card.copies != 1:
        summary = message("crown-card-copies", kind=summary, copies=card.copies)
    lines = (FaceLine("", text, "house" if house else "pack", wording=card.wording),)
    value = {CREW: card.value, CAPTAIN: None, SUNSET: None}.get(card.kind, card.points)
    figures = {"copies": card.copies, "draw": card.draw, "skill": card.skill}
    kind = KINDS[card.kind]
    return Face(card.id, named(card), kind, summary, lines, card.icon, value, figures, effect)


def faces(pack: CrownPack, house: bool) -> tuple[Face, ...]:
    return tuple(face(card, house) for card in pack.cards)


def goal(pack: CrownPack) -> Message:
    return message("crown-goal", sunsets=pack.numbers.sunsets)

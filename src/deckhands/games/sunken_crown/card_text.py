"""The cards of The Sunken Crown in plain words."""

from functools import lru_cache

from deckhands.core.faces import Face, FaceLine
from deckhands.games.casting import look_of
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
from deckhands.games.sunken_crown.effect_text import effect_sentence
from deckhands.games.sunken_crown.piles import Pile
from deckhands.text.grammar import Voice, comma_list, sentences
from deckhands.text.message import Message, Text, message
from deckhands.text.names import card_name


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


def what_it_does(card: Card) -> Text:
    """A boon that is still being typed has a stand-in."""
    return effect_sentence(card.effect) or ("..." if card.kind == BOON else "")


def pile_name(pile: Pile, voice: Voice) -> Message:
    who = voice.name(pile.seat)
    return message(f"crown-card-pile-{pile.kind}", who=who, number=pile.at + 1)


@lru_cache(maxsize=4096)  # most offers hold one
def description(card: Card) -> Text:
    text = message("crown-card-description", card=named(card), numbers=numbers(card))
    return sentences(text, what_it_does(card))


def face(card: Card, house: bool) -> Face:
    effect = what_it_does(card)
    text, summary = numbers(card), kind_name(card)
    if effect:
        text = message("crown-card-boon", numbers=text, effect=effect)
    if card.copies != 1:
        summary = message("crown-card-copies", kind=summary, copies=card.copies)
    lines = (FaceLine("", text, "house" if house else "pack", wording=card.wording),)
    value = {CREW: card.value, CAPTAIN: None, SUNSET: None}.get(card.kind, card.points)
    figures = {"copies": card.copies, "draw": card.draw, "skill": card.skill}
    kind = KINDS[card.kind]
    is_person = card.kind in (CAPTAIN, CREW)
    look = look_of(GAME_ID, card.id, card.name, card.icon, card.face) if is_person else {}
    return Face(card.id, named(card), kind, summary, lines, card.icon, value, figures, effect, look)


def faces(pack: CrownPack, house: bool) -> tuple[Face, ...]:
    return tuple(face(card, house) for card in pack.cards)


def goal(pack: CrownPack) -> Message:
    return message("crown-goal", sunsets=pack.numbers.sunsets)

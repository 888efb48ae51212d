"""The cards of The Sunken Crown in plain words."""

from typing import Final

from deckhands.core.faces import Face, FaceLine
from deckhands.games.sunken_crown import effects
from deckhands.games.sunken_crown.cards import (
    BOON,
    CAPTAIN,
    CARRY,
    CREW,
    KINDS,
    SUNSET,
    YIKES,
    Card,
    CrownPack,
)

_EFFECTS: Final = {
    effects.NO_EFFECT: "...",  # on a card that is still being typed
    effects.ADD: "In a challenge, add {amount} to either side.",
    effects.REROLL: "In a challenge, roll either die again.",
    effects.CALL_OFF: "Call off a challenge: nobody wins it.",
    effects.READY: "On your turn, give a spent member another action.",
    effects.STOW: "Put another card from your hand into your boat.",
    effects.TAKE: "Take a random card from a rival's hand.",
    effects.LOOK: "See the top card of every island.",
}


def numbers(card: Card) -> str:
    """The figures printed on a card: "value 3, Skill +2"."""
    if card.kind == CAPTAIN:
        return f"Draw {card.draw}, Skill {card.skill}"
    if card.kind == CREW:
        return f"cost {card.value}, Draw {card.draw}, Skill {card.skill}"
    if card.kind == YIKES:
        return f"Skill {card.skill}"
    if card.kind == SUNSET:
        return "ends a day"
    changes = (("Draw", card.draw), ("Skill", card.skill)) if card.kind == CARRY else ()
    return f"value {card.value}" + "".join(f", {name} {by:+}" for name, by in changes if by)


def effect_sentence(card: Card) -> str:
    return _EFFECTS[card.effect].format(amount=card.amount)


def description(card: Card) -> str:
    text = f"{card.name}: {numbers(card)}."
    return f"{text} {effect_sentence(card)}" if card.kind == BOON else text


def face(card: Card, house: bool) -> Face:
    text = numbers(card) + (f". {effect_sentence(card)}" if card.kind == BOON else "")
    kind = KINDS[card.kind]
    summary = kind if card.copies == 1 else f"{kind}, {card.copies} copies"
    lines = (FaceLine("", text, "house" if house else "pack"),)
    value = {CREW: card.value, CAPTAIN: None, SUNSET: None}.get(card.kind, card.points)
    figures = {"copies": card.copies, "draw": card.draw, "skill": card.skill}
    effect = effect_sentence(card) if card.kind == BOON else ""
    return Face(card.id, card.name, kind, summary, lines, card.icon, value, figures, effect)


def faces(pack: CrownPack, house: bool) -> tuple[Face, ...]:
    return tuple(face(card, house) for card in pack.cards)


def goal(pack: CrownPack) -> str:
    return (
        f"The most points at sunset {pack.numbers.sunsets} win. "
        "Cards score in your boat or carried, never in your hand."
    )

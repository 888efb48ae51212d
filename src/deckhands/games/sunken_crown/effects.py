"""The effects that a boon can have, and the parser that reads them from a card's text."""

import re
from typing import Final

from deckhands.core.errors import DeckhandsError
from deckhands.core.fields import LARGEST_NUMBER
from deckhands.core.text import did_you_mean, listed, quoted

NO_EFFECT: Final = -1
# In a window only.
ADD: Final = 0
REROLL: Final = 1
CALL_OFF: Final = 2
# On one's own turn only.
READY: Final = 3
# At any time.
STOW: Final = 4
TAKE: Final = 5
LOOK: Final = 6

CHALLENGE_BOONS: Final = (ADD, REROLL, CALL_OFF)
PHRASES: Final = {
    ADD: "add N to a roll",
    REROLL: "reroll a die",
    CALL_OFF: "call off a challenge",
    READY: "ready a member",
    STOW: "stow a card",
    TAKE: "take a card from a hand",
    LOOK: "look at the islands",
}


class EffectError(DeckhandsError):
    """The text is not an effect."""


def parse_effect(text: str) -> tuple[int, int]:
    """The effect, and its N if it has one."""
    text = " ".join(text.lower().split())
    for effect, phrase in PHRASES.items():
        if found := re.fullmatch(phrase.replace("N", "([0-9]+)"), text):
            amount = int(found[1]) if effect == ADD else 0
            if amount > LARGEST_NUMBER:
                raise EffectError(f"a number is at most {LARGEST_NUMBER:,}")
            return effect, amount
    if re.search(r"-[0-9]", text):
        raise EffectError(f"{quoted(text)} has a negative number")
    known = [phrase.replace("N", "2") for phrase in PHRASES.values()]
    hint = did_you_mean(text, known) or f" (the effects are {listed(known)})"
    raise EffectError(f"{quoted(text)} is not a known effect{hint}")

"""The effects that a boon can have, and the parser that reads them from a card's text."""

import re
from typing import Final

from deckhands.games.typed_text import (
    NUMBER,
    WordingError,
    amount_in,
    nearest_phrase,
    plain,
    with_plain_numbers,
    words_in,
)
from deckhands.text.grammar import and_list
from deckhands.text.message import message
from deckhands.text.user_text import quoted

NO_EFFECT: Final = -1
ADD: Final = 0
REROLL: Final = 1
CALL_OFF: Final = 2
READY: Final = 3
STOW: Final = 4
TAKE: Final = 5
LOOK: Final = 6

# When each can be played. READY is for one's own turn.
CHALLENGE_BOONS: Final = (ADD, REROLL, CALL_OFF)
ANY_TIME_BOONS: Final = (STOW, TAKE, LOOK)

PHRASES: Final = {
    ADD: "add N to a roll",
    REROLL: "reroll a die",
    CALL_OFF: "call off a challenge",
    READY: "ready a member",
    STOW: "stow a card",
    TAKE: "take a card from a hand",
    LOOK: "look at the islands",
}
_ROLL: Final = "(?:a|any|one|either|the) (?:die roll|dice roll|roll|die|dice|total|side)"
_RIVAL: Final = "(?:an?|any|another) (?:player|rival|opponent)"
_OTHER_WORDS: Final = {
    ADD: rf"add (?P<amount>{NUMBER}) to {_ROLL}|(?P<plus>\+[0-9]+) to {_ROLL}",
    REROLL: f"re-?roll {_ROLL}|roll {_ROLL} again",
    CALL_OFF: "(?:call off|cancel) (?:a|any|one|the) challenge(?: nobody wins it)?",
    READY: "ready (?:a|one) (?:spent )?(?:platoon )?member"
    "|(?:on your turn )?give a spent member another action",
    STOW: "stow (?:a|one|1|another) card(?: in your boat)?"
    "|put (?:a|one|another) card from your hand (?:in|into) your boat",
    TAKE: f"(?:take|steal) (?:a|one|1) (?:random )?card from (?:(?:a|{_RIVAL}'s) hand|{_RIVAL})",
    LOOK: "(?:look|peek) at the islands|(?:see|look at) the top card of (?:each|every) island",
}
_WORDS: Final = words_in(_OTHER_WORDS.values())


def parse_effect(typed: str) -> tuple[int, int]:
    """The effect, and its N if it has one."""
    text = plain(re.sub("[.,:;!]", " ", with_plain_numbers(plain(typed))))
    if effect := _effect(text):
        return effect
    raise WordingError(
        message("crown-pack-unknown-effect", phrase=quoted(text)),
        lambda: nearest_phrase(text, _WORDS, PHRASES.values(), _effect),
        message("crown-pack-known-effects", phrases=and_list(list(PHRASES.values()))),
    )


def _effect(text: str) -> tuple[int, int] | None:
    for effect, words in _OTHER_WORDS.items():
        when = "(?:in a challenge )?" if effect in CHALLENGE_BOONS else ""
        if found := re.fullmatch(f"{when}(?:{words})", text):
            return effect, amount_in(found["amount"] or found["plus"]) if effect == ADD else 0
    return None

"""Ordinary wordings that are close to one of the Crown's, but may not mean the same."""

import re
from typing import Final

from deckhands.core.problems import on_one_line
from deckhands.games.effect_grammar import split_by_hand
from deckhands.games.pack_form import Doubt
from deckhands.games.typed_text import NUMBER, WordingError, plain
from deckhands.text.message import Text, message
from deckhands.text.user_text import quoted

_PLAYER: Final = "(?:player|rival|opponent)"
_WHEN: Final = "(?:when(?:ever)?|each time|every time|if|after)"
_AMOUNT: Final = f"(?:{NUMBER}|an?|another)"

# What is typed, the nearest thing that can be played, and how that may differ.
_NEAR_MISSES: Final = (
    (
        f"the (?:richest|wealthiest|winning)(?: {_PLAYER})?"
        f"|the {_PLAYER} (?:in the lead|with (?:the )?(?:most points|highest score))",
        "the leader",
        message("crown-pack-near-leader"),
    ),
    (
        rf"{_WHEN} you (win|lose)(?: (?:an?|the|this) (?:fight|battle|combat|duel|roll))"
        r"|(?:if|after) you (win|lose)(?: (?:a|the|this) challenge)?(?=[,:])",
        r"when you \1\2 a challenge",
        message("crown-pack-near-challenge"),
    ),
    (
        f"{_WHEN} (?:you(?: are|'re| get) (?:being )?(?:robbed|raided|plundered)"
        f"|(?:someone|an? {_PLAYER}) robs you)",
        "when you defend",
        message("crown-pack-near-defend"),
    ),
    (
        # A rival's discards are at random already.
        rf"(?<!rival )(?<!player )(?<!opponent )(?<!leader )discard ({_AMOUNT}) "
        "(?:random (cards?)|(cards?) at random)",
        r"discard \1 \2\3",
        message("crown-pack-near-discard"),
    ),
)
_DRAW_CHANGE: Final = re.compile(
    r"([+-][0-9]+) (?:to (?:your )?)?draw\b|\bdraw ([+-][0-9]+)(?! \w*\s?card)"
)
_DRAWN_CARDS: Final = re.compile(
    rf"\bdraw ((?:up to )?{_AMOUNT}) (?:more |extra |additional )?(cards?)(?: more)?"
)


def reworded(text: str) -> tuple[str, Text]:
    """Plain text with its near misses put right, and what those were. That is empty for none."""
    faults = []
    for pattern, instead, why in _NEAR_MISSES:
        if found := re.search(rf"\b(?:{pattern})\b", text):
            faults.append(message("crown-pack-near-miss", phrase=quoted(found[0]), why=why))
            text = re.sub(rf"\b(?:{pattern})\b", instead, text)
    return text, on_one_line(faults) if faults else ""


def check_for_draw(text: str) -> None:
    """A change of Draw belongs in the field of that name."""

    def fault(kind: str) -> WordingError:
        return WordingError(message("crown-pack-draw-field", phrase=phrase, kind=kind))

    if found := _DRAW_CHANGE.search(text):
        phrase = quoted(found[0])
        raise WordingError(fault("").text, for_kind=fault)


def doubt_about(typed: str) -> Doubt | None:
    """To draw is read as to flip. It stays so, since packs may rely on that."""
    steps, instruction = split_by_hand(typed)
    text = plain(steps)
    if "explor" in text or not (found := _DRAWN_CARDS.search(text)):
        return None
    meant = _DRAWN_CARDS.sub(r"flip \1 more \2", text)
    meant = re.sub(r"flip (?:an?|another) more", "flip one more", meant)
    fault = message("crown-pack-draw-is-flip", phrase=quoted(found[0]))
    return Doubt(fault, f"{meant}: {instruction}" if instruction else meant)

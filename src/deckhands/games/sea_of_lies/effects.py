"""Effects: a closed set of steps, and the parser that reads them from a card's text."""

import re
from typing import Final

from deckhands.core.errors import DeckhandsError
from deckhands.core.fields import LARGEST_NUMBER
from deckhands.core.text import did_you_mean, listed, quoted
from deckhands.games.sea_of_lies.kinds import KINDS, NO_CARD

GAIN: Final = 0
LOSE: Final = 1
ANOTHER_GAINS: Final = 2
STEAL: Final = 3
STEAL_FROM_TWO: Final = 4
STEAL_FROM_EACH: Final = 5
STEAL_FROM_LEADER: Final = 6
STEAL_FROM_MAIN_DECK: Final = 7
ADD_TO_MAIN_DECK: Final = 8
# The steps above move crew and have an amount; those below do not.
EXTRA_TURN: Final = 9
ANOTHER_EXTRA_TURN: Final = 10
LOOK: Final = 11
SWAP: Final = 12
HAND_HOGWASH: Final = 13
FLIP: Final = 14
EXCLUDE: Final = 15
REVEAL: Final = 16
COPY: Final = 17

PHRASES: Final = {
    GAIN: "gain N",
    LOSE: "lose N",
    ANOTHER_GAINS: "another gains N",
    STEAL: "steal N",
    STEAL_FROM_TWO: "steal N from two",
    STEAL_FROM_EACH: "steal N from each",
    STEAL_FROM_LEADER: "steal N from the leader",
    STEAL_FROM_MAIN_DECK: "steal N from the main deck",
    ADD_TO_MAIN_DECK: "add N to the main deck",
    EXTRA_TURN: "take an extra turn",
    ANOTHER_EXTRA_TURN: "another takes an extra turn",
    LOOK: "look at a hand",
    SWAP: "swap hands",
    HAND_HOGWASH: "hand another a discarded hogwash",
    FLIP: "flip a card",
    EXCLUDE: "exclude a card",
    REVEAL: "reveal an excluded card",
    COPY: "copy a secret",
}
MOST_STEPS: Final = 30

_ONE_TARGET: Final = (ANOTHER_GAINS, STEAL, ANOTHER_EXTRA_TURN, LOOK, SWAP, HAND_HOGWASH, COPY)
_NEEDS: Final = "needs a discarded hogwash"
_KIND: Final = "(?:" + "|".join(KINDS) + ")"
_AMOUNT: Final = (
    rf"(?P<amount>[0-9]+)(?: per (?:(?P<per>[0-9]+) )?discarded (?P<counted>{_KIND})(?:e?s)?)?"
)
_TEST: Final = rf"(?: (?P<test>if|unless) (?P<tested>{_KIND})(?:e?s)?)?"
_PATTERNS: Final = {
    action: re.compile(phrase.replace("N", _AMOUNT) + _TEST) for action, phrase in PHRASES.items()
}


class EffectError(DeckhandsError):
    """The text is not an effect."""


class Step:
    """`amount` is per `per` discards of the kind `counted`, if there is one.

    With a kind `tested`, the step runs only if "the last flip was that kind" equals `wanted`.
    """

    __slots__ = ("action", "amount", "counted", "per", "tested", "wanted")

    def __init__(
        self, action: int, amount: int, per: int, counted: int, tested: int, wanted: bool
    ) -> None:
        self.action = action
        self.amount = amount
        self.per = per
        self.counted = counted
        self.tested = tested
        self.wanted = wanted


class Effect:
    """The steps of one tale; none if it can never be declared."""

    __slots__ = ("copies", "needs_hogwash", "steps", "targets")

    def __init__(self, steps: tuple[Step, ...], needs_hogwash: bool) -> None:
        actions = [step.action for step in steps]
        self.steps = steps
        self.needs_hogwash = needs_hogwash
        self.copies = COPY in actions
        one_target = any(action in _ONE_TARGET for action in actions)
        self.targets = 2 if STEAL_FROM_TWO in actions else int(one_target)

    @property
    def always_open(self) -> bool:
        return bool(self.steps) and not self.needs_hogwash and not self.copies

    def is_open(self, hogwash_discarded: bool) -> bool:
        return bool(self.steps) and (hogwash_discarded or not self.needs_hogwash)


def parse_effect(text: str) -> Effect:
    text = " ".join(text.lower().split())
    if text == "never":
        return Effect((), False)
    opening, colon, body = text.rpartition(":")
    if colon and opening.strip() != _NEEDS:
        raise EffectError(f'only "{_NEEDS}" can stand before a colon, not {quoted(opening)}')
    phrases = f" {body} ".split(" then ")
    if len(phrases) > MOST_STEPS:
        raise EffectError(f"an effect has at most {MOST_STEPS} steps, not {len(phrases)}")
    steps = tuple(_parse_step(phrase.strip()) for phrase in phrases)
    _check_order(steps)
    return Effect(steps, bool(colon))


def _parse_step(phrase: str) -> Step:
    if not phrase:
        raise EffectError('a step is missing before or after "then", or after the colon')
    for action, pattern in _PATTERNS.items():
        if found := pattern.fullmatch(phrase):
            return _step(action, found.groupdict())
    if phrase == "never":
        raise EffectError('"never" must be the whole effect')
    if re.search(r"-[0-9]", phrase):
        raise EffectError(f"{quoted(phrase)} has a negative number")
    kind = re.search(r" (?:per .*discarded|if|unless) (\S+)", phrase)
    if kind and not re.fullmatch(f"{_KIND}(?:e?s)?", kind[1]):
        hint = did_you_mean(kind[1], KINDS) or f" (the kinds are {listed(KINDS)})"
        raise EffectError(f"{quoted(kind[1])} is not a kind of card{hint}")
    number = re.search(r"[0-9]+", phrase)
    examples = [known.replace("N", number[0] if number else "1") for known in PHRASES.values()]
    hint = did_you_mean(phrase, examples, 0.8) or (
        ' (steps read like "gain 2" or "steal 1 from each", joined by "then", with no punctuation)'
    )
    raise EffectError(f"{quoted(phrase)} is not a known step{hint}")


def _step(action: int, words: dict[str, str | None]) -> Step:
    amount, per = int(words.get("amount") or 0), int(words.get("per") or 1)
    if max(amount, per) > LARGEST_NUMBER:
        raise EffectError(f"a number is at most {LARGEST_NUMBER:,}")
    if per < 1:
        raise EffectError('the number after "per" must be at least 1')
    counted, tested = words.get("counted"), words["tested"]
    return Step(
        action,
        amount,
        per,
        KINDS.index(counted) if counted else NO_CARD,
        KINDS.index(tested) if tested else NO_CARD,
        words["test"] == "if",
    )


def _check_order(steps: tuple[Step, ...]) -> None:
    actions = [step.action for step in steps]
    if STEAL_FROM_TWO in actions and any(action in _ONE_TARGET for action in actions):
        raise EffectError('"from two" cannot share an effect with a step that has one target')
    for place, step in enumerate(steps):
        if step.action in (REVEAL, COPY):
            phrase = PHRASES[step.action]
            if place != len(steps) - 1:
                raise EffectError(f'"{phrase}" must be the last step')
            if step.tested != NO_CARD:
                raise EffectError(f'"{phrase}" takes no "if" or "unless"')
            if EXCLUDE in actions:
                raise EffectError(f'"{phrase}" cannot share an effect with "exclude a card"')
        if step.tested != NO_CARD and FLIP not in actions[:place]:
            raise EffectError('"if" and "unless" need a "flip a card" earlier in the effect')

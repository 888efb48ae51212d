"""The grammar that the effects of both games share: how steps form sequences and choices.

From the tightest to the loosest, steps are joined by "then" (or "and", or a comma), by "or", by a
full stop, and by "; or". Where English would leave the grouping open, the text is refused.
"""

import re
from collections.abc import Callable
from functools import lru_cache
from itertools import product
from math import prod
from typing import Final, Generic, TypeVar, cast

from deckhands.games.typed_text import WordingError, check_not_negative, plain, with_plain_numbers
from deckhands.text.grammar import and_list
from deckhands.text.message import Text, message
from deckhands.text.user_text import printable, quoted

EffectT = TypeVar("EffectT")
StepT = TypeVar("StepT")

MOST_STEPS: Final = 30
MOST_OPTIONS: Final = 4
LONGEST_BY_HAND: Final = 300

_MOST_SLIPS: Final = 3  # with more, the text is something else altogether
_GROUPING: Final = message("effect-grouping")
_BY_HAND: Final = re.compile(r"\b(?:do this )?by[\s-]+hand\s*:", re.IGNORECASE)
_BULLET: Final = re.compile(r"^ ?(?:[\u2022*]|- )", re.MULTILINE)
_LOOSE_OR: Final = re.compile(r" ?[.;] ?or\b,? ?")
_FULL_STOP: Final = re.compile(r" ?[.;!]+ ?(?:then\b,? ?)?(?:either )?|,? (?:then|and) either ")
_OR: Final = re.compile(r",? ?\bor\b ?")
_JOIN: Final = re.compile(r"( ?,? ?\b(?:and then|then|and)\b,? ?| ?[,:&] ?)")

_CHOOSE_ONE: Final = re.compile(r"(?:choose|pick)(?: one)? ?:[ .]*")
_CHOOSE_A_RIVAL: Final = re.compile(
    r"(?:choose|pick) (?:an?|another|one|any) (?:player|opponent|rival)(?:[.,:;]| and| then)+ "
    r"([^.]{0,60}?)\b(they|them|their|that (?:player|opponent|rival))\b"
)
_JOINED: Final = re.compile(r"\b(?:then|and|if|unless|otherwise|else)\b")
_A_CHOICE: Final = re.compile(r"\bor\b")


def parse_with(read: Callable[[str, str], EffectT], typed: str, signed: bool = False) -> EffectT:
    """`read` gets plain text, and any words to be carried out by hand. Only with `signed` can that
    text have a number below zero.

    Raises `WordingError` for bad text, which can suggest a correction for a likely typo.
    """
    outcome = _outcome(read, printable(typed), signed)
    if isinstance(outcome, WordingError) and "\n" in typed.strip():
        # Its lines do not run on, so each is a sentence.
        lines = filter(str.strip, _BULLET.sub("", typed).splitlines())
        outcome = _outcome(read, printable(". ".join(line.rstrip(". ") for line in lines)), signed)
    if isinstance(outcome, WordingError):
        raise outcome.copy()
    return cast(EffectT, outcome)


@lru_cache(maxsize=4096)
def _outcome(
    read: Callable[[str, str], EffectT], typed: str, signed: bool
) -> EffectT | WordingError:
    """Returns errors so that they are cached too: the editor sends every effect at each pause."""
    steps, instruction = split_by_hand(typed)
    try:
        if not signed:
            check_not_negative(plain(steps))
        text = with_plain_numbers(plain(steps))
        if "(" in text and re.search(" (?:or|then) ", text):
            raise WordingError(message("effect-brackets", advice=_GROUPING))
        return read(text.rstrip(".!; "), instruction.rstrip("."))  # the card's sentence has its own
    except WordingError as error:
        return error.copy()


def split_by_hand(typed: str) -> tuple[str, str]:
    """The steps, up to any "by hand", and the words that follow its colon."""
    if found := _BY_HAND.search(typed):
        return f"{typed[: found.start()]}by hand", " ".join(typed[found.end() :].split())
    return typed, ""


class StepsReader(Generic[StepT]):
    """Reads one effect's steps. A game's subclass knows its phrases, and reads a `run` of them."""

    def __init__(self, instruction: str, advice: Text) -> None:
        self.unknown: dict[str, Callable[[str], str]] = {}  # each phrase, and how to mend it
        self.earlier: list[StepT] = []  # the steps that are sure to come before the one being read
        self._instruction = instruction
        self._advice = advice
        self._count = 0
        self._is_by_hand = False

    def run(self, text: str) -> list[StepT]:
        raise NotImplementedError

    def check_sides(self, sides: list[StepT]) -> None:
        """For a game that refuses some steps as the sides of a plain "or"."""

    def options(self, text: str) -> list[list[StepT]]:
        """Every way through the text. They mean nothing if any phrase is `unknown`."""
        branches = _LOOSE_OR.split(_unidiomatic(text))
        if len(branches) > 1 and any(_FULL_STOP.search(branch) for branch in branches):
            raise WordingError(message("effect-unclear-choices"))
        runs = [run for branch in branches for run in self._runs(branch)]
        _check_options(len(runs))
        return runs

    def phrases(self, run: str) -> list[tuple[str, str]]:
        """Each phrase of a run, after the words that join it to the last."""
        pieces = ["", *_JOIN.split(run)]
        if len(pieces) > 4 * MOST_STEPS:
            raise WordingError(message("effect-too-many-steps", most=MOST_STEPS))
        return list(zip(pieces[::2], pieces[1::2], strict=True))

    def count_step(self, phrase: str) -> None:
        if not phrase:
            raise WordingError(message("effect-step-missing"))
        self._count += 1
        if self._count > MOST_STEPS * MOST_OPTIONS:
            raise WordingError(message("effect-too-many-steps", most=MOST_STEPS))

    def note_unknown(self, phrase: str, mend: Callable[[str], str]) -> None:
        self.unknown[phrase] = mend
        if len(self.unknown) > _MOST_SLIPS:
            raise self.complaint("")

    def complaint(self, text: str) -> WordingError:
        unknown = [quoted(phrase) for phrase in self.unknown][:_MOST_SLIPS]
        fault = message("effect-unknown-steps", phrases=and_list(unknown), count=len(unknown))
        return WordingError(fault, lambda: self._mended(text), self._advice)

    def instruction(self) -> str:
        """The words of the one step that is done by hand."""
        if not self._instruction or self._is_by_hand:
            raise WordingError(message("effect-by-hand-empty"))
        if len(self._instruction) > LONGEST_BY_HAND:
            raise WordingError(message("effect-by-hand-long", most=LONGEST_BY_HAND))
        self._is_by_hand = True
        return self._instruction

    def _mended(self, text: str) -> str:
        if len(self.unknown) > _MOST_SLIPS:
            return ""
        meant = {phrase: mend(phrase) for phrase, mend in self.unknown.items()}
        if not all(meant.values()):
            return ""
        slips = "|".join(map(re.escape, sorted(meant, key=len, reverse=True)))
        mended = re.sub(rf"(?<!\w)(?:{slips})(?!\w)", lambda slip: meant[slip[0]], text)
        return f"{mended}: {self._instruction}" if self._instruction else mended

    def _runs(self, branch: str) -> list[list[StepT]]:
        """Every way through some sentences, taking one choice from each."""
        self.earlier = []
        sentences = [self._choices(sentence) for sentence in _FULL_STOP.split(branch)]
        _check_options(prod(map(len, sentences)))
        return [[step for run in runs for step in run] for runs in product(*sentences)]

    def _choices(self, sentence: str) -> list[list[StepT]]:
        parts = _OR.split(sentence)
        _check_options(len(parts))
        runs, before = [], self.earlier
        for part in parts:
            self.earlier = before.copy()
            runs.append(self.run(part))
        if len(runs) > 1:
            self.earlier = []
        if len(runs) > 1 and not self.unknown:
            if any(len(run) > 1 for run in runs):
                raise WordingError(message("effect-unclear-or", advice=_GROUPING))
            self.check_sides([run[0] for run in runs])
        return runs


def check_run_length(count: int) -> None:
    if count > MOST_STEPS:
        raise WordingError(message("effect-step-count", most=MOST_STEPS, count=count))


def _check_options(count: int) -> None:
    if count > MOST_OPTIONS:
        raise WordingError(message("effect-too-many-choices", most=MOST_OPTIONS))


def _unidiomatic(text: str) -> str:
    """Rewrites idioms such as "choose one:". Takes `plain` text."""
    text = re.sub(r" and use its tale|(?<=[.,;] )if not\b", _short_form, text)
    text = _CHOOSE_A_RIVAL.sub(_with_the_rival_named, text)
    if found := _CHOOSE_ONE.match(text):
        text = text[found.end() :]
        if not _JOINED.search(text):
            return " or ".join(filter(None, re.split(r" ?(?:[.,;]|\bor\b) ?", text)))
    if (found or text.startswith("either ")) and not _A_CHOICE.search(text):
        raise WordingError(message("effect-choice-without-or"))
    return re.sub(r"[^.;]+", _sentence, text.removeprefix("either "))


def _short_form(found: re.Match[str]) -> str:
    return "otherwise" if found[0] == "if not" else ""


def _with_the_rival_named(found: re.Match[str]) -> str:
    return found[1] + ("another's" if found[2] == "their" else "another")


def _sentence(found: re.Match[str]) -> str:
    # After a condition "or else" is its other branch, and elsewhere it is a choice.
    instead = ", else" if re.search(r"\b(?:if|unless)\b", found[0]) else " or"
    sentence = re.sub(r",? or (?:else|otherwise)\b", instead, found[0])
    if _JOINED.search(sentence):
        return sentence
    if ", or " in sentence:
        return re.sub(", (?:or )?", " or ", sentence)
    if sentence.lstrip().startswith("you may ") and "by hand" not in sentence:
        return f"{sentence.replace('you may ', '', 1)} or do nothing"
    return sentence

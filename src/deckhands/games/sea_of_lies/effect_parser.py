"""Parses an effect's text: its "needs" clause, and how its steps form sequences and choices.

From the tightest to the loosest, steps are joined by "then" (or "and", or a comma), by "or", by a
full stop, and by "; or". Where English would leave the grouping open, the text is refused.
"""

import re
from collections.abc import Callable
from functools import lru_cache
from itertools import product, takewhile
from math import prod
from typing import Final, TypeAlias

from deckhands.games.sea_of_lies import effects, step_parser
from deckhands.games.sea_of_lies.effects import Effect, Option, Step
from deckhands.games.sea_of_lies.kinds import NO_CARD
from deckhands.games.typed_text import WordingError, plain, with_plain_numbers
from deckhands.text.grammar import and_list
from deckhands.text.message import message
from deckhands.text.user_text import printable, quoted

Run: TypeAlias = list[Step]

LONGEST_BY_HAND: Final = 300

_MOST_SLIPS: Final = 3  # with more, the text is something else altogether
_GROUPING: Final = message("effect-grouping")
_NEVER: Final = r"never|(?:cannot|can't|can not|can never) be (?:declared|told)"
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


def parse_effect(typed: str) -> Effect:
    """Raises `WordingError` for bad text, which can suggest a correction for a likely typo."""
    outcome = _outcome(printable(typed))
    if isinstance(outcome, WordingError) and "\n" in typed.strip():
        # Its lines do not run on, so each is a sentence.
        lines = filter(str.strip, _BULLET.sub("", typed).splitlines())
        outcome = _outcome(printable(". ".join(line.rstrip(". ") for line in lines)))
    if isinstance(outcome, WordingError):
        raise WordingError(outcome.text, outcome.suggest, outcome.advice)
    return outcome


@lru_cache(maxsize=4096)
def _outcome(typed: str) -> Effect | WordingError:
    """Returns errors so that they are cached too: the editor sends every effect at each pause."""
    try:
        return _parse(typed)
    except WordingError as error:
        return WordingError(error.text, error.suggest, error.advice)


def _parse(typed: str) -> Effect:
    by_hand = _BY_HAND.search(typed)
    instruction = " ".join(typed[by_hand.end() :].split()) if by_hand else ""
    text = with_plain_numbers(plain(f"{typed[: by_hand.start()]}by hand" if by_hand else typed))
    instruction = instruction.rstrip(".")  # the card's sentence has its own
    text = text.rstrip(".!; ")
    if re.fullmatch(_NEVER, text):
        return Effect(())
    if "(" in text and re.search(" (?:or|then) ", text):
        raise WordingError(message("effect-brackets", advice=_GROUPING))
    reader = _Reader(instruction)
    effect = reader.effect(text)
    if effect is None:
        raise reader.complaint(text)
    return effect


class _Reader:
    def __init__(self, instruction: str) -> None:
        self._instruction = instruction
        self._unknown: dict[str, Callable[[str], str]] = {}  # each phrase, and how to mend it
        self._count = 0
        self._is_by_hand = False
        self._steps: list[Step] = []  # those that are sure to come before the one being read
        self._last_phrase = ""

    def effect(self, text: str) -> Effect | None:
        """None if some phrases are unknown."""
        (needs, needed), text = self._needs(text)
        branches = _LOOSE_OR.split(unidiomatic(text))
        if len(branches) > 1 and any(_FULL_STOP.search(branch) for branch in branches):
            raise WordingError(message("effect-unclear-choices"))
        runs = [run for branch in branches for run in self._runs(branch)]
        _check_options(len(runs))
        return None if self._unknown else Effect([Option(run) for run in runs], needs, needed)

    def complaint(self, text: str) -> WordingError:
        unknown = [quoted(phrase) for phrase in self._unknown][:_MOST_SLIPS]
        fault = message("effect-unknown-steps", phrases=and_list(unknown), count=len(unknown))
        return WordingError(fault, lambda: self._mended(text), message("effect-steps-read-like"))

    def _mended(self, text: str) -> str:
        if len(self._unknown) > _MOST_SLIPS:
            return ""
        meant = {phrase: mend(phrase) for phrase, mend in self._unknown.items()}
        if not all(meant.values()):
            return ""
        slips = "|".join(map(re.escape, sorted(meant, key=len, reverse=True)))
        mended = re.sub(rf"(?<!\w)(?:{slips})(?!\w)", lambda slip: meant[slip[0]], text)
        return f"{mended}: {self._instruction}" if self._instruction else mended

    def _needs(self, text: str) -> tuple[tuple[int, int], str]:
        opening, *rest = re.split(r" ?[:,.;] ?", text, maxsplit=1)
        needs = step_parser.read_needs(opening)
        if needs is not None and needs[1] < 1:
            raise WordingError(message("effect-needs-zero"))
        if needs is not None:
            return needs, "".join(rest)
        if re.match("need|requir", opening):
            self._unknown[opening] = step_parser.nearest_needs
            if not rest or "disc" not in opening:
                raise WordingError(message("effect-unknown-need", phrase=quoted(opening)))
            text = rest[0]
        return (NO_CARD, 1), text

    def _runs(self, branch: str) -> list[Run]:
        """Every way through some sentences, taking one choice from each."""
        self._steps = []
        sentences = [self._choices(sentence) for sentence in _FULL_STOP.split(branch)]
        _check_options(prod(map(len, sentences)))
        return [[step for run in runs for step in run] for runs in product(*sentences)]

    def _choices(self, sentence: str) -> list[Run]:
        parts = _OR.split(sentence)
        _check_options(len(parts))
        runs, before = [], self._steps
        for part in parts:
            self._steps = before.copy()
            runs.append(self._run(part))
        if len(runs) > 1:
            self._steps = []
        if len(runs) > 1 and not self._unknown:
            if any(len(run) > 1 for run in runs):
                raise WordingError(message("effect-unclear-or", advice=_GROUPING))
            if sum(run[0].condition is not None for run in runs) == 1:
                raise WordingError(message("effect-unclear-sides"))
        return runs

    def _run(self, text: str) -> Run:
        pieces = ["", *_JOIN.split(text)]
        if len(pieces) > 4 * effects.MOST_STEPS:
            raise WordingError(message("effect-too-many-steps", most=effects.MOST_STEPS))
        run: Run = []
        pending, covering = "", ""  # a condition that awaits its step, and the last that got one
        for join, phrase in zip(pieces[::2], pieces[1::2], strict=True):
            opening, phrase = step_parser.split_opening_test(phrase)
            if opening and pending:
                raise WordingError(message("effect-two-conditions"))
            if opening and not phrase and join.strip() == "," and run:
                self._check_comma(opening, run[-1], is_last=text.endswith(opening))
            pending = pending or opening
            if opening and not phrase:
                continue
            step = self._step(self._with_subject(phrase, join), pending)
            if run and not self._unknown:
                _check_reach(phrase, step, run[-1], join, bool(pending), covering)
            run.append(step)
            pending, covering = "", pending
        if pending and not run:
            raise WordingError(message("effect-condition-alone", condition=quoted(pending)))
        if pending:
            self._give_test(run[-1], pending)
        return run

    def _check_comma(self, condition: str, before: Step, is_last: bool) -> None:
        if not is_last and before.action != effects.FLIP and condition.startswith(("if", "unless")):
            raise WordingError(message("effect-unclear-comma", condition=quoted(condition)))

    def _with_subject(self, phrase: str, join: str) -> str:
        """A verb with no subject is the teller's, unless it goes on from a rival's."""
        subject = step_parser.subject_of(self._last_phrase)
        if subject in (None, effects.TELLER) or step_parser.subject_of(phrase) is not None:
            return phrase
        is_third_person = phrase.partition(" ")[0].endswith("s")
        if is_third_person and join and subject in (effects.ANOTHER, step_parser.THE_SAME):
            return f"another {phrase}"
        has_plain_verb = subject == effects.TWO or step_parser.opens_with_let(self._last_phrase)
        if is_third_person or (has_plain_verb and "then" not in join and join):
            raise WordingError(message("effect-unclear-who", phrase=quoted(phrase)))
        return phrase

    def _step(self, phrase: str, condition: str) -> Step:
        if not phrase:
            raise WordingError(message("effect-step-missing"))
        if re.fullmatch(_NEVER, phrase):
            raise WordingError(message("effect-never-alone"))
        self._count, self._last_phrase = self._count + 1, phrase
        if self._count > effects.MOST_STEPS * effects.MOST_OPTIONS:
            raise WordingError(message("effect-too-many-steps", most=effects.MOST_STEPS))
        step = step_parser.read_step(phrase)
        if step is None:
            self._unknown[phrase] = step_parser.nearest_step
            if len(self._unknown) > _MOST_SLIPS:
                raise self.complaint("")
            return Step(effects.NOTHING)
        if step.action == effects.BY_HAND:
            step.text = self._checked_instruction()
        if condition:
            self._give_test(step, condition)
        has_target = any(effects.ANOTHER in before.rivals() for before in self._steps)
        if has_target and step_parser.names_a_new_rival(phrase):
            raise WordingError(message("effect-second-rival", phrase=quoted(phrase)))
        step.who, step.whom = self._named(step.who, phrase), self._named(step.whom, phrase)
        self._steps.append(step)
        return step

    def _give_test(self, step: Step, condition: str) -> None:
        if step.condition is not None:
            raise WordingError(message("effect-two-conditions"))
        earlier = (other for other in reversed(self._steps) if other is not step)
        tested = takewhile(lambda other: other.condition is not None, earlier)
        branches = {other.condition.opposite() for other in tested if other.condition}
        if test := step_parser.read_test(condition):
            step.condition = test
        elif len(branches) == 1:
            step.condition = branches.pop()
        elif not self._unknown:
            raise WordingError(message("effect-else-alone", condition=quoted(condition)))

    def _named(self, party: int, phrase: str) -> int:
        if party != step_parser.THE_SAME or self._unknown:
            return party
        named = next((step.rivals() for step in reversed(self._steps) if step.rivals()), set())
        if named not in ({effects.ANOTHER}, {effects.TWO}):
            raise WordingError(message("effect-unclear-who", phrase=quoted(phrase)))
        return named.pop()

    def _checked_instruction(self) -> str:
        if not self._instruction or self._is_by_hand:
            raise WordingError(message("effect-by-hand-empty"))
        if len(self._instruction) > LONGEST_BY_HAND:
            raise WordingError(message("effect-by-hand-long", most=LONGEST_BY_HAND))
        self._is_by_hand = True
        return self._instruction


def _check_options(count: int) -> None:
    if count > effects.MOST_OPTIONS:
        raise WordingError(message("effect-too-many-choices", most=effects.MOST_OPTIONS))


def _check_reach(
    phrase: str, step: Step, before: Step, join: str, is_opened: bool, covering: str
) -> None:
    """Refuses text where a condition might seem to cover a neighbouring step, as it never does."""
    if covering and step.condition is None:
        raise WordingError(
            message("effect-unclear-after", condition=quoted(covering), phrase=quoted(phrase))
        )
    is_shared = "then" not in join and before.action != effects.FLIP and before.condition is None
    if is_shared and step.condition is not None and not is_opened:
        raise WordingError(message("effect-unclear-before", phrase=quoted(phrase)))


def unidiomatic(text: str) -> str:
    """Rewrites idioms such as "choose one:". Takes `plain` text, after any "needs" clause."""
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

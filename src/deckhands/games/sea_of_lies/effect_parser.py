"""Parses a tale's effect: its "needs" clause, and the conditions and subjects of its steps."""

import re
from itertools import takewhile
from typing import Final

from deckhands.games.effect_grammar import StepsReader, parse_with
from deckhands.games.sea_of_lies import effects, step_parser
from deckhands.games.sea_of_lies.effects import Effect, Option, Step
from deckhands.games.sea_of_lies.kinds import NO_CARD
from deckhands.games.typed_text import WordingError
from deckhands.text.message import message
from deckhands.text.user_text import quoted

_NEVER: Final = r"never|(?:cannot|can't|can not|can never) be (?:declared|told)"


def parse_effect(typed: str) -> Effect:
    return parse_with(_read, typed)


def _read(text: str, instruction: str) -> Effect:
    return Effect(()) if re.fullmatch(_NEVER, text) else _Reader(instruction).effect(text)


class _Reader(StepsReader[Step]):
    def __init__(self, instruction: str) -> None:
        super().__init__(instruction, message("effect-steps-read-like"))
        self._last_phrase = ""

    def effect(self, text: str) -> Effect:
        (needs, needed), steps = self._needs(text)
        runs = self.options(steps)
        if self.unknown:
            raise self.complaint(text)
        return Effect([Option(run) for run in runs], needs, needed)

    def _needs(self, text: str) -> tuple[tuple[int, int], str]:
        opening, *rest = re.split(r" ?[:,.;] ?", text, maxsplit=1)
        needs = step_parser.read_needs(opening)
        if needs is not None and needs[1] < 1:
            raise WordingError(message("effect-needs-zero"))
        if needs is not None:
            return needs, "".join(rest)
        if re.match("need|requir", opening):
            self.unknown[opening] = step_parser.nearest_needs
            if not rest or "disc" not in opening:
                raise WordingError(message("effect-unknown-need", phrase=quoted(opening)))
            text = rest[0]
        return (NO_CARD, 1), text

    def check_sides(self, sides: list[Step]) -> None:
        if sum(side.condition is not None for side in sides) == 1:
            raise WordingError(message("effect-unclear-sides"))

    def run(self, text: str) -> list[Step]:
        run: list[Step] = []
        pending, covering = "", ""  # a condition that awaits its step, and the last that got one
        for join, phrase in self.phrases(text):
            opening, phrase = step_parser.split_opening_test(phrase)
            if opening and pending:
                raise WordingError(message("effect-two-conditions"))
            if opening and not phrase and join.strip() == "," and run:
                self._check_comma(opening, run[-1], is_last=text.endswith(opening))
            pending = pending or opening
            if opening and not phrase:
                continue
            step = self._step(self._with_subject(phrase, join), pending)
            if run and not self.unknown:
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
        self.count_step(phrase)
        if re.fullmatch(_NEVER, phrase):
            raise WordingError(message("effect-never-alone"))
        self._last_phrase = phrase
        step = step_parser.read_step(phrase)
        if step is None:
            self.note_unknown(phrase, step_parser.nearest_step)
            return Step(effects.NOTHING)
        if step.action == effects.BY_HAND:
            step.text = self.instruction()
        if condition:
            self._give_test(step, condition)
        has_target = any(effects.ANOTHER in before.rivals() for before in self.earlier)
        if has_target and step_parser.names_a_new_rival(phrase):
            raise WordingError(message("effect-second-rival", phrase=quoted(phrase)))
        step.who, step.whom = self._named(step.who, phrase), self._named(step.whom, phrase)
        self.earlier.append(step)
        return step

    def _give_test(self, step: Step, condition: str) -> None:
        if step.condition is not None:
            raise WordingError(message("effect-two-conditions"))
        earlier = (other for other in reversed(self.earlier) if other is not step)
        tested = takewhile(lambda other: other.condition is not None, earlier)
        branches = {other.condition.opposite() for other in tested if other.condition}
        if test := step_parser.read_test(condition):
            step.condition = test
        elif len(branches) == 1:
            step.condition = branches.pop()
        elif not self.unknown:
            raise WordingError(message("effect-else-alone", condition=quoted(condition)))

    def _named(self, party: int, phrase: str) -> int:
        if party != step_parser.THE_SAME or self.unknown:
            return party
        named = next((step.rivals() for step in reversed(self.earlier) if step.rivals()), set())
        if named not in ({effects.ANOTHER}, {effects.TWO}):
            raise WordingError(message("effect-unclear-who", phrase=quoted(phrase)))
        return named.pop()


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

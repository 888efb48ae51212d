"""The data types of a tale's effect: a fixed set of steps, and the rules for combining them."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from mypy_extensions import mypyc_attr

from deckhands.games.effect_grammar import check_run_length
from deckhands.games.sea_of_lies.kinds import NO_CARD
from deckhands.games.typed_text import WordingError
from deckhands.text.message import message

# What a step does.
GAIN: Final = 0
STEAL: Final = 1
LOSE: Final = 2
STEAL_FROM_MAIN_DECK: Final = 3
ADD_TO_MAIN_DECK: Final = 4
EXTRA_TURN: Final = 5
LOOK: Final = 6
SWAP: Final = 7
HAND_HOGWASH: Final = 8
FLIP: Final = 9
EXCLUDE: Final = 10
REVEAL: Final = 11
COPY: Final = 12
BY_HAND: Final = 13
NOTHING: Final = 14

_MOVE_CREW: Final = (GAIN, STEAL, LOSE, STEAL_FROM_MAIN_DECK, ADD_TO_MAIN_DECK)
_ACT_ON_SEATS: Final = (EXTRA_TURN, LOOK, SWAP, HAND_HOGWASH)

# The parties to a step.
TELLER: Final = 0
ANOTHER: Final = 1
TWO: Final = 2
EACH_OTHER: Final = 3
EVERYONE: Final = 4
LEADER: Final = 5
POOREST: Final = 6
CONTESTANT: Final = 7

# What a condition tests.
LIED: Final = 0
CONTESTED: Final = 1
FLIPPED: Final = 2

COPIES: Final = "c"


class Condition(NamedTuple):
    """A step with a condition runs only if the result of its `test` is the `wanted` one."""

    test: int
    wanted: bool
    kind: int = NO_CARD  # that the last flip is compared with

    def opposite(self) -> "Condition":
        return Condition(self.test, not self.wanted, self.kind)


@mypyc_attr(serializable=True)
class Step:
    """One action of an effect. `who` does it or gets it. `whom` is its target, or else the teller.

    A step that moves crew has an `amount`, which is per `per` discards of the kind `counted`, if
    there is one. `text` is what is to be done by hand.
    """

    __slots__ = (
        "action",
        "acts_on_seats",
        "amount",
        "condition",
        "counted",
        "moves_crew",
        "per",
        "text",
        "who",
        "whom",
    )

    def __init__(self, action: int, who: int = TELLER, whom: int = TELLER) -> None:
        self.action = action
        self.moves_crew = action in _MOVE_CREW
        self.acts_on_seats = action in _ACT_ON_SEATS
        self.who = who
        self.whom = whom
        self.amount = 0
        self.per = 1
        self.counted = NO_CARD
        self.condition: Condition | None = None
        self.text = ""

    def rivals(self) -> set[int]:
        """The parties that it names, besides the teller."""
        return {self.who, self.whom} - {TELLER}

    def meaning(self) -> tuple[object, ...]:
        what = self.action, self.amount, self.counted, self.per, self.text
        return *what, self.condition, self.who, self.whom


@mypyc_attr(serializable=True)
class Option:
    """One sequence of steps. An effect with a choice has several."""

    __slots__ = ("copies", "steps", "targets")

    def __init__(self, steps: Sequence[Step]) -> None:
        parties = {party for step in steps for party in step.rivals()}
        if TWO in parties and ANOTHER in parties:
            raise WordingError(message("effect-two-and-one"))
        _check_order(steps)
        self.steps = tuple(steps)
        self.copies = steps[-1].action == COPY
        self.targets = 2 if TWO in parties else int(ANOTHER in parties)


@mypyc_attr(serializable=True)
class Effect:
    """What one tale does. It has no option if it can never be declared.

    It is open only while the discards hold `needed` cards of the kind `needs`, if there is one.
    """

    __slots__ = ("copies", "has_choice", "needed", "needs", "options", "shape")

    def __init__(self, options: Sequence[Option], needs: int = NO_CARD, needed: int = 1) -> None:
        if sum(option.copies for option in options) > 1:
            raise WordingError(message("effect-copies-twice"))
        self.options = tuple(options)
        self.needs = needs
        self.needed = needed
        self.has_choice = len(options) > 1
        self.copies = any(option.copies for option in options)
        # All that declaring it depends on: each option's number of targets, or that it copies.
        self.shape = "".join(COPIES if one.copies else str(one.targets) for one in options)

    @property
    def always_open(self) -> bool:
        return self.needs == NO_CARD and any(not option.copies for option in self.options)

    @property
    def is_by_hand(self) -> bool:
        return any(option.steps[-1].action == BY_HAND for option in self.options)

    def is_open(self, discards: list[int]) -> bool:
        return len(self.options) > 0 and (
            self.needs == NO_CARD or discards[self.needs] >= self.needed
        )

    def chosen(self, choices: tuple[int, ...]) -> Option:
        """If this effect has a choice, it is the first of `choices`, which count from 1."""
        return self.options[choices[0] - 1 if self.has_choice else 0]

    def meaning(self) -> tuple[object, ...]:
        steps = [[step.meaning() for step in option.steps] for option in self.options]
        return self.needs, self.needed, steps


def _check_order(steps: Sequence[Step]) -> None:
    """Checks that every chain of effects ends, and that a test of a flip comes after a flip."""
    check_run_length(len(steps))
    actions, has_flipped = [step.action for step in steps], False
    for place, step in enumerate(steps):
        if step.action in (REVEAL, COPY):
            phrase = message("effect-copy") if step.action == COPY else message("effect-reveal")
            if place != len(steps) - 1:
                raise WordingError(message("effect-must-be-last", step=phrase))
            if step.condition is not None:
                raise WordingError(message("effect-takes-no-condition", step=phrase))
            if EXCLUDE in actions:
                raise WordingError(message("effect-not-with-exclude", step=phrase))
        if step.condition is not None and step.condition.test == FLIPPED and not has_flipped:
            raise WordingError(message("effect-needs-flip"))
        has_flipped |= step.action == FLIP and step.condition is None

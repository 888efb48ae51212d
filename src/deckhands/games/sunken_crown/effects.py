"""The data types of what a boon or a power does: steps, what they are aimed at, and triggers."""

from collections.abc import Sequence
from typing import Final

from mypy_extensions import mypyc_attr

from deckhands.core.seats import MOST_SEATS

# What a step does.
ADD: Final = 0
REROLL: Final = 1
CALL_OFF: Final = 2
READY: Final = 3
STOW: Final = 4
TAKE: Final = 5
LOOK: Final = 6
SUBTRACT: Final = 7
FLIP: Final = 8
SWAP: Final = 9
TIRE: Final = 10  # a rival's member is spent next turn
DISCARD: Final = 11
BY_HAND: Final = 12
NOTHING: Final = 13
ACTION_NAMES: Final = {
    ADD: "add",
    REROLL: "reroll",
    CALL_OFF: "call-off",
    READY: "ready",
    STOW: "stow",
    TAKE: "take",
    LOOK: "look",
    SUBTRACT: "subtract",
    FLIP: "flip",
    SWAP: "swap",
    TIRE: "tire",
    DISCARD: "discard",
    BY_HAND: "by-hand",
    NOTHING: "nothing",
}

# Whose roll, hand, member or island it acts on.
ANY: Final = 0  # as its player chooses
ALL: Final = 1  # both dice, every rival or every island
OWN: Final = 2
RIVAL: Final = 3
LEADER: Final = 4
OPPOSING: Final = 5  # the side against one's own, which may be a yikes
ATTACKING: Final = 6
DEFENDING: Final = 7
WHOM_NAMES: Final = {
    ANY: "any",
    ALL: "all",
    OWN: "own",
    RIVAL: "rival",
    LEADER: "leader",
    OPPOSING: "opposing",
    ATTACKING: "attacker",
    DEFENDING: "defender",
}

# What its player picks, and what an aim's number then means.
NO_PICK: Final = 0
SIDE: Final = 1
MEMBER: Final = 2  # as `member_aim` has it
CARD: Final = 3
SEAT: Final = 4
ISLAND: Final = 5
OPTION: Final = 6

# When a run of steps can be played.
ANY_TIME: Final = 0
OWN_TURN: Final = 1
OWN_EXPLORE: Final = 2
IN_WINDOW: Final = 3

# What sets off a power, or limits a boon.
NO_TRIGGER: Final = 0
EXPLORES: Final = 1
ROBS: Final = 2
DEFENDS: Final = 3
WINS: Final = 4
LOSES: Final = 5
HIRED: Final = 6
TURN_BEGINS: Final = 7
ONCE_A_TURN: Final = 8
ON_YOUR_TURN: Final = 9  # these two only limit a boon
IN_A_CHALLENGE: Final = 10

TRIGGERS: Final = {
    ONCE_A_TURN: "once a turn",
    EXPLORES: "when you explore",
    ROBS: "when you rob",
    DEFENDS: "when you defend",
    WINS: "when you win",
    LOSES: "when you lose",
    HIRED: "when hired",
    TURN_BEGINS: "when your turn begins",
    ON_YOUR_TURN: "on your turn",
    IN_A_CHALLENGE: "in a challenge",
}
CHALLENGE_TRIGGERS: Final = (ROBS, DEFENDS, IN_A_CHALLENGE)
MOMENT_OF_TRIGGER: Final = {
    EXPLORES: OWN_EXPLORE,
    ON_YOUR_TURN: OWN_TURN,
    IN_A_CHALLENGE: IN_WINDOW,
}

# A boon that is only one of these is *basic*: its move and its `BoonPlayed` event say all of it.
BASIC_PHRASES: Final = {
    ADD: "add N to a roll",
    REROLL: "reroll a die",
    CALL_OFF: "call off a challenge",
    READY: "ready a member",
    STOW: "stow a card",
    TAKE: "take a card from a hand",
    LOOK: "look at the islands",
}
NOT_BASIC: Final = -1

MOST_BY_HAND: Final = 20  # moves, so that nobody can hold up a table for ever

_ON_ROLLS: Final = (ADD, SUBTRACT, REROLL, CALL_OFF)
_BASIC_WHOM: Final = {
    ADD: ANY,
    REROLL: ANY,
    CALL_OFF: ANY,
    READY: OWN,
    STOW: OWN,
    TAKE: RIVAL,
    LOOK: ALL,
}


def member_aim(seat: int, place: int) -> int:
    """A seat and a place in one number."""
    return place * MOST_SEATS + seat


def seat_of(member: int) -> int:
    return member % MOST_SEATS


def place_of(member: int) -> int:
    return member // MOST_SEATS


@mypyc_attr(serializable=True)
class Step:
    """One action of an effect. It is carried out `times` times, each with its own pick, if any."""

    __slots__ = ("action", "amount", "change", "is_on_rolls", "picks", "text", "times", "whom")

    def __init__(self, action: int, whom: int, amount: int = 1, text: str = "") -> None:
        self.action = action
        self.whom = whom
        self.amount = amount
        self.change = amount if action == ADD else -amount if action == SUBTRACT else 0  # of a roll
        self.text = text  # what is to be done by hand
        self.is_on_rolls = action in _ON_ROLLS
        self.picks = _picks(action, whom)
        self.times = amount if self.picks in (MEMBER, CARD, ISLAND) else 1
        if action in (SWAP, BY_HAND):
            self.times = 2 if action == SWAP else MOST_BY_HAND

    def meaning(self) -> tuple[object, ...]:
        return self.action, self.whom, self.amount, self.text


def _picks(action: int, whom: int) -> int:
    if action in (ADD, SUBTRACT, REROLL):
        return SIDE if whom in (ANY, RIVAL) else NO_PICK
    if action in (READY, TIRE):
        return MEMBER
    if action in (STOW, TAKE, DISCARD):
        return CARD if whom == OWN else SEAT if whom == RIVAL else NO_PICK
    return ISLAND if action in (LOOK, SWAP) and whom == ANY else NO_PICK


@mypyc_attr(serializable=True)
class Option:
    """One run of steps. An effect with a choice has several. Its `price` is a first discard."""

    __slots__ = ("moment", "price", "steps")

    def __init__(self, steps: Sequence[Step]) -> None:
        self.steps = tuple(steps)
        self.price = steps[0].amount if (steps[0].action, steps[0].whom) == (DISCARD, OWN) else 0
        actions = [step.action for step in steps]
        self.moment = OWN_EXPLORE if FLIP in actions else OWN_TURN if READY in actions else ANY_TIME
        if any(step.is_on_rolls for step in steps):
            self.moment = IN_WINDOW


@mypyc_attr(serializable=True)
class Effect:
    """What a boon or a power does. A card with neither has `NO_EFFECT`, which has no option.

    `picks` is what the move that plays it names after "on": the first step's pick, if there is no
    choice. `basic` is the action of a basic boon, and otherwise `NOT_BASIC`.
    """

    __slots__ = ("actions", "basic", "is_for_challenges", "options", "picks", "trigger")

    def __init__(self, options: Sequence[Option], trigger: int = NO_TRIGGER) -> None:
        self.options = tuple(options)
        self.trigger = trigger
        self.actions = frozenset(step.action for option in options for step in option.steps)
        self.picks = options[0].steps[0].picks if len(options) == 1 else NO_PICK
        self.is_for_challenges = trigger in CHALLENGE_TRIGGERS or self.has_moment(IN_WINDOW)
        self.basic = NOT_BASIC
        if len(options) == 1 and len(options[0].steps) == 1 and trigger == NO_TRIGGER:
            step = options[0].steps[0]
            is_usual = _BASIC_WHOM.get(step.action) == step.whom
            if is_usual and (step.amount == 1 or step.action == ADD):
                self.basic = step.action

    @property
    def first_step(self) -> Step:
        return self.options[0].steps[0]

    @property
    def basic_addition(self) -> int:
        """The N of a basic "add N to a roll", and 0 for any other effect."""
        return self.first_step.amount if self.basic == ADD else 0

    def has_moment(self, moment: int) -> bool:
        return any(option.moment == moment for option in self.options)

    def edge(self, against_yikes: bool) -> int:
        """What a power of robbing or defending surely adds to its member's lead in a challenge."""
        own = ATTACKING if self.trigger == ROBS else DEFENDING
        edge = 0
        is_sure = len(self.options) == 1 and not self.options[0].price
        for step in self.options[0].steps if is_sure else ():
            if step.action in (ADD, SUBTRACT) and not (against_yikes and step.whom == RIVAL):
                helps = step.whom == ANY or (step.whom in (OWN, own)) == (step.action == ADD)
                edge += step.amount if helps else -step.amount
        return edge

    def meaning(self) -> tuple[object, ...]:
        return self.trigger, [[step.meaning() for step in one.steps] for one in self.options]

    def __repr__(self) -> str:
        return f"Effect{self.meaning()}"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Effect) and self.meaning() == other.meaning()

    def __hash__(self) -> int:
        return hash((self.trigger, self.actions))


NO_EFFECT: Final = Effect(())

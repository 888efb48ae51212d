"""A table's timings, in seconds: move clocks, the bots' delays, and time-outs."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from deckhands.core.events import Event
from deckhands.games import PRESENTERS
from deckhands.protocol.settings import Clocks, Speed


class Allowance(NamedTuple):
    decision: float
    window: float


CLOCKS: Final[dict[Clocks, Allowance | None]] = {
    "normal": Allowance(60, 10),
    "slow": Allowance(180, 30),
    "off": None,
}
PACES: Final[dict[Speed, float]] = {"slow": 2.0, "normal": 1.0, "fast": 0.4, "instant": 0.0}

AWAY_AFTER: Final = 30.0  # without a connection
DEALT_IN_FOR: Final = 600.0  # after someone was last seen, since phones sleep
ROUTINE_MOVE: Final = 3.0  # before a seat passes or ends its turn by itself
BOTS_PATIENCE: Final = 4.0  # for people's answers in a window
GRACE: Final = 0.3  # for more contests, after the first
MOST_LAG: Final = 0.25  # that a race forgives
BETWEEN_REACTIONS: Final = 1.0
BETWEEN_LINES: Final = 3.0  # that one device types

_BEFORE_A_MOVE: Final = 0.8
_BEFORE_A_CONTEST: Final = 2.0  # for those who watch to read the claim
_AFTER_AN_ANSWER: Final = 0.5
_LONGEST_SHOW: Final = 9.0  # of one move's events; a longer chain is shown more quickly
_MOST_SHOWN: Final = 300  # events. More than that are history, which is not acted out.


def durations(game: str, events: Sequence[Event], pace: float = 1.0) -> tuple[float, ...]:
    """How long a table shows each of these. It is the same for every seat."""
    if len(events) > _MOST_SHOWN:
        return ()
    seconds = list(map(PRESENTERS[game].duration, events))
    scale = pace * _LONGEST_SHOW / max(_LONGEST_SHOW, sum(seconds))
    return tuple(round(scale * one, 2) for one in seconds)


def bots_pause(pace: float, in_a_contest: bool) -> float:
    """Between the end of the show and the bots' next move."""
    return pace * (_BEFORE_A_CONTEST if in_a_contest else _BEFORE_A_MOVE)


def suspense(pace: float) -> float:
    """Between the last person's answer in a window and the bots' answers."""
    return pace * _AFTER_AN_ANSWER

"""A table's timings, in seconds: move clocks, the bots' delays, and time-outs."""

from typing import Final, NamedTuple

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

_PER_EVENT: Final = 0.2
_LONGEST: Final = 2.2
_AFTER_AN_ANSWER: Final = 0.5


def reading_time(pace: float, events: int) -> float:
    """Longer after a move that made more happen. Every seat sees the same number of events."""
    return pace * min(_LONGEST, 1 + _PER_EVENT * max(0, events - 1))


def suspense(pace: float) -> float:
    """Between the last person's answer in a window and the bots' answers."""
    return pace * _AFTER_AN_ANSWER

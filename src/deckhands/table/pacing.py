"""How long bots wait, so that people can follow them."""

from typing import Final

USUAL_PACE: Final = 1.0
_PER_EVENT: Final = 0.2
_LONGEST: Final = 2.2
_AFTER_AN_ANSWER: Final = 0.5


def reading_time(pace: float, events: int) -> float:
    """Longer after a move that made more happen. Every seat sees the same number of events."""
    return pace * min(_LONGEST, 1 + _PER_EVENT * max(0, events - 1))


def suspense(pace: float) -> float:
    """Between a person's private answer and the close of the window."""
    return pace * _AFTER_AN_ANSWER

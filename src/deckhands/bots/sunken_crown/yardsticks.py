"""Bots to measure against: the normal bot with forced habits, to show which choices count."""

from collections.abc import Callable, Sequence
from typing import Final, TypeAlias

from deckhands.bots.bot import Bot
from deckhands.bots.seat import Seat
from deckhands.core.moves import Move
from deckhands.games.sunken_crown import moves as verbs
from deckhands.games.sunken_crown import phases
from deckhands.games.sunken_crown.moves import NONE, CrownMove
from deckhands.games.sunken_crown.rules import CrownState

Habit: TypeAlias = Callable[[CrownState, list[CrownMove]], list[CrownMove]]
"""Keeps the moves that a player with this habit would consider."""


def _never_stops(state: CrownState, moves: list[CrownMove]) -> list[CrownMove]:
    return _without(verbs.STOPS, moves) if state.phase == phases.EXPLORE and state.left else moves


def _always_stops(state: CrownState, moves: list[CrownMove]) -> list[CrownMove]:
    return _without(verbs.FLIPS, moves)


def _lowest_island(state: CrownState, moves: list[CrownMove]) -> list[CrownMove]:
    lowest = min((move.island for move in moves if move.verb == verbs.EXPLORES), default=NONE)
    return [move for move in moves if move.verb != verbs.EXPLORES or move.island == lowest]


def _always_fights(state: CrownState, moves: list[CrownMove]) -> list[CrownMove]:
    fights = [move for move in moves if move.verb == verbs.EXPLORES and state.lairs[move.island]]
    return _no_action_but(fights, moves)


def _never_robs(state: CrownState, moves: list[CrownMove]) -> list[CrownMove]:
    return _without(verbs.ROBS, moves)


def _always_robs(state: CrownState, moves: list[CrownMove]) -> list[CrownMove]:
    return _no_action_but([move for move in moves if move.verb == verbs.ROBS], moves)


def _without(verb: int, moves: list[CrownMove]) -> list[CrownMove]:
    return [move for move in moves if move.verb != verb]


def _no_action_but(actions: list[CrownMove], moves: list[CrownMove]) -> list[CrownMove]:
    """It may still equip and play boons first."""
    free = [move for move in moves if move.actor == NONE and move.verb != verbs.ENDS]
    return [*actions, *free] if actions else moves


HABITS: Final[dict[str, tuple[str, tuple[Habit, ...]]]] = {
    "thoughtless": (
        "never stops exploring, takes the lowest island and never robs",
        (_never_stops, _lowest_island, _never_robs),
    ),
    "never-stops": ("never stops exploring", (_never_stops,)),
    "always-stops": ("stops after its first flip", (_always_stops,)),
    "lowest-island": ("explores only the lowest island that it can", (_lowest_island,)),
    "always-fights": ("fights a lair whenever it can", (_always_fights,)),
    "never-robs": ("never robs", (_never_robs,)),
    "always-robs": ("robs whenever it can", (_always_robs,)),
}


class HabitBot:
    """Lets another bot choose among the moves that its habits leave."""

    def __init__(self, make: Callable[[], Bot], habits: Sequence[Habit]) -> None:
        self._bot, self._habits = make(), habits

    def choose(self, seat: Seat, moves: Sequence[Move]) -> Move:
        own = [move for move in moves if isinstance(move, CrownMove)]
        if len(own) < len(moves) or len(moves) == 1:
            return self._bot.choose(seat, moves)
        state = seat.glance()
        for habit in self._habits:
            own = habit(state, own)
        return self._bot.choose(seat, own)

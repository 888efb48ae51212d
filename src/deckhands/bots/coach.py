"""The `Coach` protocol, and the wording of odds that the games' coaches share."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from deckhands.bots.seat import Seat
from deckhands.core.match import Match
from deckhands.core.moves import Move
from deckhands.text.grammar import Voice
from deckhands.text.message import Message, Text, message


class Advice(NamedTuple):
    move: Move
    reason: Text  # a sentence, without its capital and its full stop


class Coach(Protocol):
    """Advises one seat in one match, and knows only what that seat knows."""

    def advise(self, seat: Seat, moves: Sequence[Move], voice: Voice) -> Advice: ...

    def judge(self, seat: Seat, played: Move, voice: Voice) -> tuple[float, Advice] | None:
        """Before the move is made: what it costs in chance of winning, and what would be better."""

    def redraw(self, seat: Seat) -> Match:
        """The seat's position, with what it cannot know drawn at the odds that the coach gives."""

    def chance(self, seat: Seat) -> float:
        """The seat's chance of winning, as a turn begins."""


def odds_in_words(chance: float) -> Message:
    """An estimated chance in words, rounded to tenths since it is no more exact than that."""
    return message("coach-odds", tenths=round(chance * 10))


def percent(chance: float) -> str:
    """An exact chance as a percentage, which is never rounded to 0% or 100%."""
    return f"{chance:.0%}" if chance in (0, 1) else f"{min(0.99, max(0.01, chance)):.0%}"

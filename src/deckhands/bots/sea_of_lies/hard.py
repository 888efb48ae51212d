"""The hard bot of Sea of Lies, and what it remembers."""

from collections.abc import Sequence

from deckhands.bots.network import drawn, shipped
from deckhands.bots.sea_of_lies.counting import Hands
from deckhands.bots.sea_of_lies.habits import Tallies
from deckhands.bots.sea_of_lies.solution import solve
from deckhands.bots.sea_of_lies.thought import Choice, Thought, weigh_aims
from deckhands.bots.seat import Seat
from deckhands.core.moves import Move
from deckhands.games.sea_of_lies import phases
from deckhands.games.sea_of_lies.moves import LiesMove
from deckhands.games.sea_of_lies.rules import LiesState


class HardBot:
    def __init__(self, reads_people: bool = True) -> None:
        self._reads_people = reads_people
        self._memory: Memory | None = None

    def choose(self, seat: Seat, moves: Sequence[Move]) -> Move:
        if len(moves) == 1:
            return moves[0]
        choice = self.weigh(seat)
        return choice.moves[drawn(choice.shares, seat.rng.fraction())]

    def weigh(self, seat: Seat, also: LiesMove | None = None) -> Choice:
        """The moves that are worth a thought, and `also`."""
        state: LiesState = seat.glance()
        if state.phase == phases.AIM:
            return weigh_aims(state, also, shipped(__package__))
        me, memory = seat.number, self._memory or Memory(seat)
        self._memory = memory.catch_up(seat, state)
        is_asked = state.phase == phases.CONTEST
        told = state if is_asked else also
        claim = None if told is None else (told.tale, (told.choices, told.targets))
        thought = Thought(
            *(state, me, solve(state, memory.hands.leanings, claim, shipped(__package__))),
            known=memory.hands.with_sightings(state.known_to(me), me),
            habits=memory.tallies.read_by(me) if self._reads_people else None,
        )
        return thought.answer() if is_asked else thought.declare()


class Memory:
    """It is made of public events alone, so a new bot catches up with one that it replaces."""

    def __init__(self, seat: Seat) -> None:
        self.hands, self.tallies = Hands(len(seat.reputations)), Tallies(seat.reputations)
        self._read = 0

    def catch_up(self, seat: Seat, state: LiesState) -> "Memory":
        news = seat.events(self._read)
        self._read += len(news)
        self.hands.take_note(news, state)
        self.tallies.take_note(news)
        return self

"""A match: a state, the moves that led to it, and the dice that play chance."""

import copy
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from operator import index
from types import MappingProxyType
from typing import SupportsIndex, TypeAlias

from mypy_extensions import mypyc_attr

from deckhands.core.errors import SetupError
from deckhands.core.events import Entry, Event, seen_by
from deckhands.core.faces import Face
from deckhands.core.game import Game
from deckhands.core.moves import NOTHING, Move
from deckhands.core.pack import Pack
from deckhands.core.rng import Rng
from deckhands.core.seats import LETTERS, NOBODY
from deckhands.core.state import AnyState
from deckhands.core.view import View
from deckhands.text.message import ENGLISH
from deckhands.text.user_text import quoted
from deckhands.text.wording import all_worded

SeatName: TypeAlias = SupportsIndex | str


@mypyc_attr(serializable=True)
class Match:
    """One game from its first move on. Seats are given as letters or as numbers from 0.

    It prints as a table with every card shown.

    With `rng`, chance plays itself, so the match always waits on a seat or is over. Without it,
    chance moves are played like any other, as a record does.
    """

    def __init__(
        self,
        game: Game,
        pack: Pack,
        seats: Sequence[str],
        rng: Rng | None = None,
        start: Mapping[str, object] | None = None,
    ) -> None:
        game.check_seats(pack, seats)
        self.game = game
        self.pack = pack
        self.seats = tuple(seats)
        self.start = start
        self.state: AnyState = game.set_up(pack, self.seats, start)
        self.waiting = self.state.waiting
        self.moves: list[Move] = []
        self.notes: Mapping[str, object] = {}  # of the record that it was loaded from
        self.origin: AnyState | None = None  # where it began, if not at its set-up
        self._listed: tuple[Move, ...] = ()  # known to be legal now, which spares a check
        self._rng: Rng | None = None
        self._pick_chance: Callable[[Match], Move] | None = None  # in place of `_rng`
        if rng is not None:
            self.play_chance_with(rng)

    @property
    def over(self) -> bool:
        return self.state.over

    @property
    def winners(self) -> tuple[int, ...]:
        return self.state.winners

    @property
    def scores(self) -> list[int]:
        """Each seat's crew, or its points were the game to end now."""
        return self.state.scores()

    @property
    def cards(self) -> Mapping[str, Face]:
        """The pack's characters or cards, by id."""
        return _faces(self.game, self.pack)

    def legal_moves(self, seat: SeatName) -> tuple[Move, ...]:
        """The seat's legal moves, which are none if it cannot move now."""
        self._listed = moves = tuple(self.state.legal_moves(self._number(seat)))
        return moves

    def play(self, move: Move | str) -> None:
        """Make a move. Raises `MalformedMoveError` or `IllegalMoveError` with nothing changed."""
        for listed in self._listed:
            if listed is move:
                break
        else:
            if move is NOTHING:
                return
            listed = self.state.check(move)
        self.advance(listed)

    def advance(self, move: Move) -> None:
        """Play a move that the state has just listed, without checking it again."""
        state = self.state
        self._listed = ()
        state.advance(move)
        self.moves.append(move)
        while not state.waiting and not state.winners and self._rng is not None:
            outcomes, weights = state.chance()
            move = outcomes[self._rng.weighted(weights)]
            state.advance(move)
            self.moves.append(move)
        self.waiting = state.waiting
        if self._pick_chance is not None:
            self.play_chance_by(self._pick_chance)

    def play_chance_with(self, rng: Rng) -> None:
        self._rng, self._pick_chance = rng, None
        if not self.waiting and not self.over:
            outcomes, weights = self.state.chance()
            self.advance(outcomes[rng.weighted(weights)])

    def play_chance_by(self, pick: Callable[["Match"], Move]) -> None:
        """From now on, `pick` gives each move of chance."""
        self._rng, self._pick_chance = None, pick
        if not self.waiting and not self.over:
            self.advance(pick(self))

    def view(self, seat: SeatName | None) -> View:
        """What one seat may know; None gives the onlooker's view."""
        return self.state.view(None if seat is None else self._number(seat))

    def events(self, seat: SeatName | None, since: SupportsIndex = 0) -> list[Event]:
        """What one seat has seen happen, leaving out the first `since` events."""
        return seen_by(self._log()[index(since) :], None if seat is None else self._number(seat))

    def event_count(self) -> int:
        """How many events have happened, which is the same for every seat."""
        return len(self._log())

    def all_events(self, since: int = 0) -> list[Event]:
        """Everything that happened, with every card shown."""
        return [entry.event for entry in self._log()[since:]]

    def copy(self) -> "Match":
        """An independent copy. A copy of a seeded match goes on to draw the same cards."""
        twin = copy.copy(self)
        twin.state = self.state.copy()
        twin.state.log = copy.copy(self.state.log)
        twin.moves = self.moves.copy()
        twin.notes = dict(self.notes)
        twin._rng = copy.copy(self._rng)
        return twin

    def __repr__(self) -> str:
        return f"<{self.game.title}: {', '.join(self.seats)}; {len(self.moves)} moves>"

    def __str__(self) -> str:
        return str(self.state)

    def _repr_html_(self) -> str:
        return self.state._repr_html_()

    def _log(self) -> list[Entry]:
        """The event log. The first call builds it by a replay, and later moves add to it."""
        if self.state.log is None:
            log: list[Entry] = []
            if self.origin is None:
                replay = self.game.set_up(self.pack, self.seats, self.start)
            else:
                replay = self.origin.copy()
            replay.log = log
            for move in self.moves:
                replay.advance(move)
            self.state.log = log
        return self.state.log

    def _number(self, seat: SeatName) -> int:
        players = self.state.players
        if isinstance(seat, int):
            number = seat
        elif isinstance(seat, str):
            number = LETTERS.find(seat) if len(seat) == 1 else NOBODY
        else:
            number = index(seat)
        if not 0 <= number < players:
            raise SetupError(
                f"there is no seat {quoted(seat)}: "
                f"use A to {LETTERS[players - 1]}, or 0 to {players - 1}"
            )
        return number


def match_from(game: Game, pack: Pack, state: AnyState, rng: Rng) -> Match:
    """A match that has no past, and goes on from a state that waits on a seat."""
    match = Match(game, pack, state.seats)
    match.state, match.origin, match.waiting = state, state.copy(), state.waiting
    match.play_chance_with(rng)
    return match


@lru_cache(maxsize=16)
def _faces(game: Game, pack: Pack) -> Mapping[str, Face]:
    return MappingProxyType(
        {face.id: all_worded(face, ENGLISH) for face in game.faces(pack, False)}
    )

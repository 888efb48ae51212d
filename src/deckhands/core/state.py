"""The `State` base class: a game's position, and the methods that its rules must implement."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, Generic, Literal, Self, TypeAlias, TypeVar

from mypy_extensions import mypyc_attr

from deckhands.core.errors import IllegalMoveError
from deckhands.core.events import Entry, Event
from deckhands.core.moves import Move
from deckhands.core.seats import CHANCE, rivals_by_seat
from deckhands.core.view import View
from deckhands.text.message import Text, message

MoveT = TypeVar("MoveT", bound=Move)

Window: TypeAlias = Literal["contest", "open"]
"""The kinds of window. Seats may pass in both, and one answer that is no pass ends a contest."""


@mypyc_attr(serializable=True)
class State(Generic[MoveT]):
    """A whole position, hidden cards included. It has no clock, I/O or randomness.

    While nobody has won and no seat is waited on, chance moves next.
    """

    __slots__ = (
        "bots_move",
        "log",
        "players",
        "rivals",
        "seats",
        "turn",
        "turns",
        "waiting",
        "winners",
    )

    has_optional_moves = False
    """Whether a seat that is not waited on can ever move."""

    def __init__(self, seats: tuple[str, ...]) -> None:
        self.seats = seats
        self.players = len(seats)
        self.rivals = rivals_by_seat(self.players)
        self.turn = 0
        self.turns = 0
        self.waiting: tuple[int, ...] = ()
        self.winners: tuple[int, ...] = ()
        # The do-nothing move that a bot must make during an effect that bots cannot carry out.
        self.bots_move: MoveT | None = None
        self.log: list[Entry] | None = None  # None while nobody listens

    @property
    def over(self) -> bool:
        return bool(self.winners)

    def legal_moves(self, seat: int) -> Sequence[MoveT]:
        raise NotImplementedError

    def may_be_interrupted(self) -> bool:
        """A quick test: False only if no seat has a move but those that are waited on."""
        return False

    def chance(self) -> tuple[Sequence[MoveT], list[int]]:
        """When chance is next: its moves and their weights, of which some may be 0."""
        raise NotImplementedError

    def advance(self, move: MoveT) -> None:
        """Carry out a move that this state listed. `apply` is the one that checks."""
        raise NotImplementedError

    def parse(self, text: str) -> MoveT:
        raise NotImplementedError

    def why_not(self, move: MoveT) -> Text:
        """The reason why a move is not among the legal ones of an unfinished game."""
        raise NotImplementedError

    def scores(self) -> list[int]:
        """Each seat's score, were the game to end now."""
        raise NotImplementedError

    def window(self) -> Window | None:
        """The kind of window that the game waits in, if any."""
        raise NotImplementedError

    def routine_move(self, seat: int) -> MoveT | None:
        """The move that a waiting seat nearly always makes, which a table may make for it."""
        return None

    def price(self, move: MoveT) -> int:
        """What a legal move leaves to be paid by the moves that follow it."""
        return 0

    def is_paying(self) -> bool:
        return False

    def report(self) -> dict[str, object]:
        """This game's own keys of `deckhands replay --json`."""
        raise NotImplementedError

    def view(self, seat: int | None, brief: bool = False) -> View:
        """A brief view is for a screen: it cannot be sampled, and does not grow with the game."""
        raise NotImplementedError

    def brief_views(self) -> Callable[[int | None], View]:
        """Each seat's brief view of this position. A game may share work between them."""
        return partial(self.view, brief=True)

    def open_view(self) -> View:
        """The onlookers' brief view with every card shown."""
        raise NotImplementedError

    def copy(self) -> Self:
        """An independent copy, with no event log."""
        raise NotImplementedError

    def _twin(self) -> Self:
        """The start of a copy, which holds only what this class defines."""
        kind = type(self)
        twin = kind.__new__(kind)
        twin.seats, twin.players, twin.rivals = self.seats, self.players, self.rivals
        twin.turn, twin.turns, twin.log = self.turn, self.turns, None
        twin.waiting, twin.winners, twin.bots_move = self.waiting, self.winners, self.bots_move
        return twin

    def position(self) -> tuple[object, ...]:
        """Everything that tells this state from another."""
        raise NotImplementedError

    def chance_outcomes(self) -> list[tuple[MoveT, int]]:
        """What chance can do now, each with its weight; empty unless chance is next."""
        if self.waiting or self.winners:
            return []
        return [(move, weight) for move, weight in zip(*self.chance(), strict=True) if weight]

    def check(self, move: Move | str) -> MoveT:
        """The legal move that `move` names. Raises a `MoveError` if there is none."""
        wanted = self.parse(move) if isinstance(move, str) else move
        if self.winners:
            raise IllegalMoveError(message("move-after-the-end"))
        seat, text = wanted.seat, wanted.text
        legal: Sequence[MoveT] = ()
        if seat == CHANCE:
            legal = [outcome for outcome, _ in self.chance_outcomes()]
        elif seat < self.players:
            legal = self.legal_moves(seat)
        for candidate in legal:
            if candidate.text == text:
                return candidate
        raise IllegalMoveError(self.why_not(self.parse(text)))

    def apply(self, move: Move | str) -> None:
        self.advance(self.check(move))

    def emit(
        self, event: Event, audience: tuple[int, ...] = (), cover: Event | None = None
    ) -> None:
        """For a game's `event_log`, which builds no event while nobody listens."""
        assert self.log is not None
        self.log.append(Entry(event, audience, cover))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, type(self)) and self.position() == other.position()

    def __str__(self) -> str:
        return str(self.open_view())

    def _repr_html_(self) -> str:
        return self.open_view()._repr_html_()


AnyState: TypeAlias = State[Any]

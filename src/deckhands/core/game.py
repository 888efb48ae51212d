"""A game as shared code sees it. Each game subclasses `Game` once."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache, partial
from typing import Any, Generic, Literal, TypeAlias, TypeVar

from deckhands.core.errors import SetupError
from deckhands.core.events import Event
from deckhands.core.faces import Face, Kit
from deckhands.core.form import Form, Recipe
from deckhands.core.moves import Move
from deckhands.core.offers import Offer, Tender
from deckhands.core.pack import Pack
from deckhands.core.rng import Rng
from deckhands.core.state import AnyState
from deckhands.core.story import Honour, Line, Voice, short_name, told_apart
from deckhands.core.text import did_you_mean, listed, quoted
from deckhands.core.view import View

PackT = TypeVar("PackT", bound=Pack)
StateT = TypeVar("StateT", bound=AnyState)
ViewT = TypeVar("ViewT", bound=View)

Window: TypeAlias = Literal["contest", "open"]
"""Seats may pass in either. In a contest, one other answer counts, and ends the window."""


class Game(ABC, Generic[PackT, StateT, ViewT]):
    id: str
    title: str
    blurb: str
    role: str  # what a seat plays: "character" or "captain"
    score_unit: str
    options: tuple[str, ...] = ()  # those of a table's settings that not every game needs
    stories: Mapping[str, tuple[str, ...]] = {}  # lines to suggest, by what a move declares
    player_counts: range
    usual_players: int
    rules_version: int
    package: str  # holds the game's house.toml, lesson.toml and rules.md
    view_type: type[ViewT]
    event_base: type[Event]  # its subclasses are the game's events
    form: Form

    @abstractmethod
    def read_pack(self, data: Mapping[str, object]) -> PackT:
        """Raises `PackError` with every problem found."""

    @abstractmethod
    def faces(self, pack: PackT, house: bool) -> tuple[Face, ...]:
        """The cards in plain words. Only the house pack claims that anything is printed."""

    @abstractmethod
    def kit(self, pack: PackT, house: bool) -> Kit: ...

    @abstractmethod
    def sketch(self, card: Mapping[str, object]) -> Face:
        """One card that is still being typed, with stand-ins for whatever is wrong."""

    @abstractmethod
    def recipe(self, effect: str) -> Recipe | None:
        """How the form's menus build an effect, if they can. Raises `WordingError`."""

    @abstractmethod
    def goal(self, pack: PackT) -> str:
        """How to win, in a sentence or two."""

    @abstractmethod
    def set_up(
        self, pack: PackT, seats: tuple[str, ...], start: Mapping[str, object] | None
    ) -> StateT:
        """The state before the first move, for seats that `check_seats` accepts."""

    @abstractmethod
    def sample(self, pack: PackT, view: ViewT, rng: Rng) -> StateT:
        """A whole state that agrees with all that the view knows."""

    @abstractmethod
    def glance(self, state: StateT, seat: int, rng: Rng) -> StateT:
        """A quicker `sample`, which may forget. It must depend on the seat's view alone."""

    @abstractmethod
    def offers(self, state: StateT, seat: int, voice: Voice) -> list[Offer]: ...

    @abstractmethod
    def narrate(
        self, pack: PackT, seats: tuple[str, ...], events: Sequence[Event], voice: Voice
    ) -> list[Line]: ...

    @abstractmethod
    def report(self, state: StateT) -> dict[str, object]:
        """This game's own keys of `deckhands replay --json`."""

    @abstractmethod
    def standings(self, state: StateT, voice: Voice) -> str:
        """Who has how much, in a sentence."""

    @abstractmethod
    def window(self, state: StateT) -> Window | None:
        """The kind of window that the state waits in, if any."""

    @abstractmethod
    def scores(self, state: StateT) -> list[int]: ...

    @abstractmethod
    def honours(self, events: Sequence[Event]) -> list[Honour]:
        """From all the events of a match, with every card shown."""

    def caveats(self, pack: PackT) -> list[str]:
        """What anyone who lets bots play this pack should know."""
        return []

    def stories_for(self, move: Move) -> tuple[str, ...]:
        """They depend only on what everyone can see of the move."""
        return ()

    def brief_views(self, state: StateT) -> Callable[[int | None], View]:
        """Each seat's brief view of the state as it is now. A game may share work between them."""
        return partial(state.view, brief=True)

    def formality(self, state: StateT, seat: int) -> Move | None:
        """The move that a waiting seat nearly always makes, which a table may make for it."""
        return None

    def price(self, state: StateT, move: Move) -> int:
        """What a legal move leaves to be paid by the moves that follow it."""
        return 0

    def is_paying(self, state: StateT) -> bool:
        return False

    def purse(self, state: StateT, seat: int) -> list[Tender]:
        """What a seat can pay with, cheapest first."""
        return []

    def advice_against(self, pack: PackT, role: str, players: int, first_match: bool) -> str:
        """Why a role is left out of a random deal, if it is. It can still be chosen."""
        return ""

    def has_hard_roles(self, pack: PackT) -> bool:
        """Whether any is left out of a first match alone."""
        most = self.player_counts[-1]
        return _dealable(self, pack, most, True) != _dealable(self, pack, most, False)

    def seat_names(self, pack: PackT, seats: Sequence[str]) -> tuple[str, ...]:
        return told_apart([short_name(pack.roles[role]) for role in seats])

    def usual_players_with(self, pack: PackT) -> int:
        """The usual number, or as many as a small pack can seat."""
        fewer = range(self.usual_players, self.player_counts[0], -1)
        return next((count for count in fewer if self._seats(pack, count)), self.player_counts[0])

    def counts_for(self, pack: PackT) -> tuple[int, ...]:
        """Every player count that the pack can be dealt to."""
        return tuple(count for count in self.player_counts if self._seats(pack, count))

    def _seats(self, pack: PackT, players: int) -> bool:
        try:
            self.check_pack(pack, players)
        except SetupError:
            return False
        return True

    def check_pack(self, pack: PackT, players: int) -> None:
        """Raises `SetupError` if it cannot be dealt to so many."""
        self.check_players(players)
        self.set_up(pack, self.deal(pack, [None] * players, Rng(0)), None)

    def check_players(self, players: int) -> None:
        if players not in self.player_counts:
            counts = self.player_counts
            raise SetupError(
                f"{self.title} is for {counts[0]} to {counts[-1]} players, not {quoted(players)}"
            )

    def check_seats(self, pack: PackT, seats: Sequence[str | None]) -> None:
        self.check_players(len(seats))
        roles, taken = pack.roles, []
        for role in seats:
            if role is None:
                continue
            if role not in roles:
                hint = did_you_mean(role, roles) or f" (it has {listed(list(roles))})"
                raise SetupError(f"the pack has no {self.role} {quoted(role)}{hint}")
            if role in taken:
                raise SetupError(f"two seats cannot both have the {self.role} {quoted(role)}")
            taken.append(role)

    def deal(
        self, pack: PackT, chosen: Sequence[str | None], rng: Rng, first_match: bool = False
    ) -> tuple[str, ...]:
        """A role for every seat: the one chosen, or a random one where that is None."""
        self.check_seats(pack, chosen)
        players = len(chosen)
        free = _dealable(self, pack, players, first_match).copy()
        if any(chosen):
            free = [role for role in free if role not in chosen]
        if len(free) < chosen.count(None):
            if first_match:
                return self.deal(pack, chosen, rng)
            raise SetupError(
                f"the pack has too few {self.role}s to deal to {players} players: "
                f"{len(free)} can be dealt, and {chosen.count(None)} are needed"
            )
        return tuple([role or free.pop(rng.below(len(free))) for role in chosen])


AnyGame: TypeAlias = Game[Any, Any, Any]


@lru_cache(maxsize=64)
def _dealable(game: AnyGame, pack: Pack, players: int, first_match: bool) -> list[str]:
    return [
        role for role in pack.roles if not game.advice_against(pack, role, players, first_match)
    ]

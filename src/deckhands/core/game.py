"""Defines `Game`, through which the engine and the bots set up matches, deal roles and sample.

A game's text for players is in its `Presenter`, and its support for editing packs in `PackTools`.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from pkgutil import resolve_name
from typing import Any

from deckhands.core.errors import SetupError
from deckhands.core.events import Event
from deckhands.core.faces import Face
from deckhands.core.moves import Move
from deckhands.core.pack import Pack
from deckhands.core.rng import Rng
from deckhands.core.state import AnyState
from deckhands.core.view import View
from deckhands.text.grammar import and_list
from deckhands.text.message import Message, message
from deckhands.text.names import game_title
from deckhands.text.user_text import closest, quoted, with_hint


@dataclass(frozen=True, eq=False)
class Game:
    """One game's constants and functions. The functions take its own pack, state and view types."""

    id: str
    title: str  # in English: players read `game_title`
    role: str  # what a seat plays: "character" or "captain"
    player_counts: range
    usual_players: int
    package: str  # holds the game's module `game`, and its house.toml and lesson.toml
    view_type: type[View]
    event_base: type[Event]  # its subclasses are the game's events

    # Raises `PackError` with every problem found.
    read_pack: Callable[[Mapping[str, object]], Pack]
    # The cards in plain words. Only the house pack (True) claims that anything is printed.
    faces: Callable[[Any, bool], tuple[Face, ...]]
    # The state before the first move, from a pack, the seats' roles and any [start] of a record.
    set_up: Callable[[Any, tuple[str, ...], Mapping[str, object] | None], AnyState]
    # A whole state that agrees with all that a view knows, from a pack and that view.
    sample: Callable[[Any, Any, Rng], AnyState]
    # A quicker sample, from a state and a seat. It may forget, but uses only what that seat knows.
    glance: Callable[[Any, int, Rng], AnyState]
    # Chance's next move in a deal that a seed fixes, from a state and the moves that led to it.
    # Each pile and the dice have their own order, so that no choice shifts them.
    seeded_chance: Callable[[Any, Sequence[Move], int], Move]

    def __reduce__(self) -> tuple[object, ...]:
        return resolve_name, (f"{self.package}.game:GAME",)

    def has_hard_roles(self, pack: Pack) -> bool:
        """Whether any role is left out of the deal only in a first match."""
        most = self.player_counts[-1]
        return _dealable(pack, most, True) != _dealable(pack, most, False)

    def usual_players_with(self, pack: Pack) -> int:
        """The usual number, or as many as a small pack can seat."""
        fewer = range(self.usual_players, self.player_counts[0], -1)
        return next((count for count in fewer if self._seats(pack, count)), self.player_counts[0])

    def counts_for(self, pack: Pack) -> tuple[int, ...]:
        """Every player count that the pack can be dealt to."""
        return tuple(count for count in self.player_counts if self._seats(pack, count))

    def _seats(self, pack: Pack, players: int) -> bool:
        try:
            self.check_pack(pack, players)
        except SetupError:
            return False
        return True

    def check_pack(self, pack: Pack, players: int) -> None:
        """Raises `SetupError` if the pack cannot be dealt to this many players."""
        self.check_players(players)
        self.set_up(pack, self.deal(pack, [None] * players, Rng(0)), None)

    def check_players(self, players: int) -> None:
        if players not in self.player_counts:
            raise SetupError(
                message(
                    "setup-player-count",
                    game=game_title(self.id),
                    fewest=self.player_counts[0],
                    most=self.player_counts[-1],
                    players=quoted(players),
                )
            )

    def check_seats(self, pack: Pack, seats: Sequence[str | None]) -> None:
        self.check_players(len(seats))
        roles, taken = pack.roles, []
        for role in seats:
            if role is None:
                continue
            if role not in roles:
                word, name = self._role_word(), quoted(role)
                if meant := closest(role, roles):
                    raise SetupError(with_hint(message("setup-no-role", role=word, id=name), meant))
                ids = and_list(list(roles))
                raise SetupError(message("setup-no-role-of", role=word, id=name, ids=ids))
            if role in taken:
                raise SetupError(
                    message("setup-same-role", role=self._role_word(), id=quoted(role))
                )
            taken.append(role)

    def _role_word(self) -> Message:
        return message(f"setup-one-{self.role}")

    def deal(
        self, pack: Pack, chosen: Sequence[str | None], rng: Rng, first_match: bool = False
    ) -> tuple[str, ...]:
        """A role for every seat: the one chosen, or a random one where that is None."""
        self.check_seats(pack, chosen)
        players = len(chosen)
        free = _dealable(pack, players, first_match).copy()
        if any(chosen):
            free = [role for role in free if role not in chosen]
        if len(free) < chosen.count(None):
            if first_match:
                return self.deal(pack, chosen, rng)
            raise SetupError(
                message(
                    "setup-too-few-roles",
                    roles=message(f"setup-many-{self.role}"),
                    players=players,
                    free=len(free),
                    needed=chosen.count(None),
                )
            )
        return tuple([role or free.pop(rng.below(len(free))) for role in chosen])


@lru_cache(maxsize=64)
def _dealable(pack: Pack, players: int, first_match: bool) -> list[str]:
    return [role for role in pack.roles if not pack.is_left_out(role, players, first_match)]

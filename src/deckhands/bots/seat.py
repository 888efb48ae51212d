"""Defines `Seat`, a bot's only access to a match."""

from collections.abc import Mapping, Sequence
from typing import Any, TypeAlias

from deckhands.core.events import Event
from deckhands.core.faces import Face
from deckhands.core.match import Match, match_from
from deckhands.core.rng import Rng
from deckhands.core.view import View

Reputation: TypeAlias = Mapping[str, int]
"""Tallies of what someone did in public in earlier matches. Each game's bots choose the keys."""


class Seat:
    """What one bot may see of a match. Views and events are built only if it asks for them.

    `number` is the seat's own. `rng` is for the bot's dice, so that a seeded run repeats.
    """

    __slots__ = ("_match", "_reputations", "game", "number", "pack", "rng")

    def __init__(
        self, match: Match, number: int, rng: Rng, reputations: Sequence[Reputation] = ()
    ) -> None:
        self._match = match
        self.game = match.game
        self.pack = match.pack
        self.number = number
        self.rng = rng
        self._reputations = reputations

    @property
    def reputations(self) -> Sequence[Reputation]:
        return self._reputations or [{}] * len(self._match.seats)

    @property
    def cards(self) -> Mapping[str, Face]:
        """The pack's characters or cards, by id."""
        return self._match.cards

    def view(self) -> View:
        """All that the seat may know now."""
        return self._match.view(self.number)

    def sample(self) -> Match:
        """A match to try moves in. What the seat cannot know is drawn afresh for each."""
        state = self.game.sample(self.pack, self.view(), self.rng)
        return match_from(self.game, self.pack, state, self.rng.fork())

    def glance(self) -> Any:
        """A state that agrees with what the seat sees now, with the rest guessed. It is quick."""
        return self.game.glance(self._match.state, self.number, self.rng)

    def events(self, since: int = 0) -> list[Event]:
        """What the seat has seen happen, leaving out the first `since` events."""
        return self._match.events(self.number, since)


def match_behind(seat: Seat) -> Match:
    """The whole match, hidden cards included. For code that supervises a bot, never for the bot."""
    return seat._match

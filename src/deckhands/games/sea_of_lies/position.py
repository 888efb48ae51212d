"""Where everything lies in a game of Sea of Lies, and what can be read off it."""

from typing import Self

from deckhands.core.seats import NOBODY, WITHOUT
from deckhands.core.state import State
from deckhands.games.sea_of_lies import phases, trail
from deckhands.games.sea_of_lies.cards import LiesPack
from deckhands.games.sea_of_lies.declarations import Declarations, declarations
from deckhands.games.sea_of_lies.kinds import HOGWASH, KINDS, NO_CARD
from deckhands.games.sea_of_lies.moves import (
    LiesMove,
    Targets,
)


class Position(State[LiesMove]):
    __slots__ = (
        "_declarations",
        "burns",
        "cast",
        "crew",
        "discards",
        "draw_pile",
        "drawn",
        "excluded",
        "flipped",
        "held",
        "main_deck",
        "numbers",
        "owed",
        "owner",
        "pack",
        "phase",
        "played",
        "regular",
        "reshuffles",
        "second",
        "sightings",
        "step",
        "tale",
        "targets",
        "trail",
    )

    def __init__(self, pack: LiesPack, seats: tuple[str, ...]) -> None:
        super().__init__(seats)
        numbers = pack.numbers
        self.pack = pack
        self.numbers = numbers
        self.cast = tuple([pack.characters[seat] for seat in seats])
        self._declarations: list[Declarations | None] = [None] * (2 * self.players)
        self.phase = phases.SET_ASIDE
        self.crew = [numbers.first_crew] + [numbers.other_crew] * (self.players - 1)
        self.main_deck = numbers.main_deck_start
        self.second = NOBODY
        self.regular = 0  # the seat whose regular turn came last
        self.owed: tuple[int, ...] = ()  # extra turns; the last is played first

        self.draw_pile = [numbers.copies] * len(KINDS)
        self.discards = [0] * len(KINDS)
        self.excluded: tuple[int, ...] = ()
        self.burns = 0  # cards to discard before the one that is needed
        self.held = [NO_CARD] * self.players
        self.reshuffles: tuple[tuple[int, ...], ...] = ()
        self.trail: list[trail.Note] = []
        self.sightings: trail.Sightings | None = None  # made for the first view

        # Until the reveal, the face-down card is still one of the teller's `held` and `drawn`.
        self.drawn = NO_CARD
        self.played = NO_CARD
        # The effect at hand is `owner`'s for `tale`, and `step` is its next step.
        self.owner = NOBODY
        self.tale = NO_CARD
        self.targets: Targets = ()
        self.step = 0
        self.flipped = NO_CARD

    def copy(self) -> Self:
        twin = self._twin()
        twin.pack, twin.numbers, twin.cast = self.pack, self.numbers, self.cast
        twin._declarations = self._declarations
        twin.phase, twin.crew, twin.main_deck = self.phase, self.crew.copy(), self.main_deck
        twin.second, twin.regular, twin.owed = self.second, self.regular, self.owed
        twin.draw_pile, twin.discards = self.draw_pile.copy(), self.discards.copy()
        twin.excluded, twin.burns, twin.held = self.excluded, self.burns, self.held.copy()
        twin.reshuffles, twin.trail = self.reshuffles, self.trail.copy()
        twin.drawn, twin.played = self.drawn, self.played
        twin.owner, twin.tale, twin.targets = self.owner, self.tale, self.targets
        twin.step, twin.flipped, twin.sightings = self.step, self.flipped, None
        return twin

    def hand(self, seat: int) -> list[int]:
        cards = [self.held[seat], self.drawn] if seat == self.turn else [self.held[seat]]
        if seat == self.turn and self.played != NO_CARD:
            cards.remove(self.played)
        return [card for card in cards if card != NO_CARD]

    def declarations(self, seat: int) -> Declarations:
        slot = seat + self.players if self.discards[HOGWASH] else seat
        known = self._declarations[slot]
        if known is None:
            known = declarations(self.cast, seat, self.discards[HOGWASH] > 0)
            self._declarations[slot] = known
        return known

    def contestants(self) -> tuple[int, ...]:
        """The seats that could contest a tale told now."""
        stake, crew = self.numbers.stake, self.crew
        seats = self.rivals[self.turn]
        for seat in seats:
            if crew[seat] < stake:
                seats = WITHOUT[seats][seat]
        return seats

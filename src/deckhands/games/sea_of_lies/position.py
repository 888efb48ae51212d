"""The data of a Sea of Lies position, and read-only queries on it."""

from typing import Self

from deckhands.core.seats import NOBODY, ONLY, seats_after, without
from deckhands.core.state import State
from deckhands.games.sea_of_lies import effects, phases, trail
from deckhands.games.sea_of_lies.cards import LiesPack
from deckhands.games.sea_of_lies.declarations import Declarations, declarations
from deckhands.games.sea_of_lies.effects import Step
from deckhands.games.sea_of_lies.kinds import KINDS, NO_CARD
from deckhands.games.sea_of_lies.moves import Choices, LiesMove, Targets


class Position(State[LiesMove]):
    __slots__ = (
        "_declarations",
        "_needs_met",
        "_needy",
        "burns",
        "cast",
        "choices",
        "contestant",
        "crew",
        "discards",
        "draw_pile",
        "drawn",
        "excluded",
        "flipped",
        "held",
        "lied",
        "main_deck",
        "moved_by_hand",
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
        self.cast = [pack.characters[seat] for seat in seats]
        self._needy = [one for card in self.cast for one in card.effects if one.needs != NO_CARD]
        self._needs_met = 0  # a bit for each of those, when the declarations were worked out
        self._declarations: list[Declarations | None] = [None] * self.players
        self.phase = phases.SET_ASIDE
        self.crew = [numbers.other_crew] * self.players
        self.crew[0] = numbers.first_crew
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
        self.choices: Choices = ()
        self.targets: Targets = ()
        self.step = 0
        self.flipped = NO_CARD
        self.moved_by_hand = 0
        # How the last tale was received, which its effect may test.
        self.lied = False
        self.contestant = NOBODY

    def copy(self) -> Self:
        twin = self._twin()
        twin.pack, twin.numbers, twin.cast = self.pack, self.numbers, self.cast
        twin._needy, twin._declarations = self._needy, self._declarations
        twin._needs_met = self._needs_met
        twin.phase, twin.crew, twin.main_deck = self.phase, self.crew.copy(), self.main_deck
        twin.second, twin.regular, twin.owed = self.second, self.regular, self.owed
        twin.draw_pile, twin.discards = self.draw_pile.copy(), self.discards.copy()
        twin.excluded, twin.burns, twin.held = self.excluded, self.burns, self.held.copy()
        twin.reshuffles, twin.trail = self.reshuffles, self.trail.copy()
        twin.drawn, twin.played = self.drawn, self.played
        twin.owner, twin.tale, twin.targets = self.owner, self.tale, self.targets
        twin.step, twin.flipped, twin.sightings = self.step, self.flipped, None
        twin.choices, twin.moved_by_hand = self.choices, self.moved_by_hand
        twin.lied, twin.contestant = self.lied, self.contestant
        return twin

    def hand(self, seat: int) -> list[int]:
        cards = [self.held[seat], self.drawn] if seat == self.turn else [self.held[seat]]
        if seat == self.turn and self.played != NO_CARD:
            cards.remove(self.played)
        return [card for card in cards if card != NO_CARD]

    def known_to(self, viewer: int) -> list[int]:
        """The card that each seat was seen to hold, and must still have."""
        if self.sightings is None:
            self.sightings = trail.Sightings(self.players)
        return self.sightings.known_to(viewer, self.trail)

    def declarations(self, seat: int) -> Declarations:
        """The seat's possible tales, cached until an effect's "needs" starts or stops being met."""
        met = 0
        for effect in self._needy:
            met += met + effect.is_open(self.discards)
        if met != self._needs_met:
            self._needs_met, self._declarations = met, [None] * self.players
        known = self._declarations[seat]
        if known is None:
            known = self._declarations[seat] = declarations(self.cast, seat, self.discards)
        return known

    def steps(self) -> tuple[Step, ...]:
        """The steps of the effect that is being carried out."""
        return self.cast[self.owner].effects[self.tale].chosen(self.choices).steps

    def is_about_to_copy(self) -> bool:
        """Whether the tale that is being answered would copy its first target's secret."""
        if self.phase != phases.CONTEST:
            return False
        return self.cast[self.turn].effects[self.tale].chosen(self.choices).copies

    def words_by_hand(self) -> str | None:
        return self.steps()[self.step - 1].text if self.phase == phases.BY_HAND else None

    def party(self, party: int) -> tuple[int, ...]:
        """The seats that a step names, at this moment."""
        teller = self.turn
        if party == effects.ANOTHER:
            return ONLY[self.targets[0]] if self.targets else ()
        if party == effects.TELLER:
            return ONLY[teller]
        if party == effects.CONTESTANT:
            return () if self.contestant == NOBODY else (self.contestant,)
        if party == effects.TWO:
            return self.targets
        rivals = seats_after(teller, self.players)
        if party == effects.EACH_OTHER:
            return rivals
        if party == effects.EVERYONE:
            return (teller, *rivals)
        sign, found = 1 if party == effects.LEADER else -1, rivals[0]
        for rival in rivals:
            if sign * self.crew[rival] > sign * self.crew[found]:
                found = rival
        return ONLY[found]

    def contestants(self) -> tuple[int, ...]:
        """The seats that could contest a tale told now."""
        stake, crew = self.numbers.stake, self.crew
        seats = self.rivals[self.turn]
        for seat in seats:
            if crew[seat] < stake:
                seats = without(seats, seat)
        return seats

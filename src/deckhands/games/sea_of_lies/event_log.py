"""Records the events of Sea of Lies, and says who may see each one.

The rules call these methods whether or not anyone listens. No event is built until someone does.
"""

from deckhands.core.seats import NOBODY
from deckhands.games.sea_of_lies import events
from deckhands.games.sea_of_lies.kinds import KINDS
from deckhands.games.sea_of_lies.moves import LiesMove
from deckhands.games.sea_of_lies.position import Position


class LoggedPosition(Position):
    __slots__ = ()

    # Secrets. The seats named see the event, and the rest see its cover.

    def log_exclusion(self, card: int) -> None:
        if self.log is not None:
            self.emit(events.Excluded(KINDS[card]), (), events.Excluded(None))

    def log_deal(self, seat: int, card: int) -> None:
        if self.log is not None:
            self.emit(events.Dealt(seat, KINDS[card]), (seat,), events.Dealt(seat, None))

    def log_draw(self, card: int) -> None:
        if self.log is not None:
            cover = events.TurnBegan(self.turn, None)
            self.emit(events.TurnBegan(self.turn, KINDS[card]), (self.turn,), cover)

    def log_tale(self, move: LiesMove) -> None:
        if self.log is not None:
            claim = self.turn, KINDS[move.tale], move.targets
            cover = events.Told(*claim, None, move.choices)
            self.emit(events.Told(*claim, KINDS[move.card], move.choices), (self.turn,), cover)

    def log_look(self, target: int, card: int) -> None:
        if self.log is not None:
            cover = events.Looked(self.turn, target, None)
            self.emit(events.Looked(self.turn, target, KINDS[card]), (self.turn,), cover)

    def log_swap(self, target: int, gave: int, got: int) -> None:
        if self.log is not None:
            swap = events.Swapped(self.turn, target, KINDS[gave], KINDS[got])
            self.emit(swap, (self.turn, target), events.Swapped(self.turn, target, None, None))

    # What everyone sees

    def log_reshuffle(self, cards: int) -> None:
        if self.log is not None:
            self.emit(events.Reshuffled(cards))

    def log_burn(self, card: int) -> None:
        if self.log is not None:
            self.emit(events.Burned(KINDS[card]))

    def log_flip(self, card: int) -> None:
        if self.log is not None:
            self.emit(events.Flipped(KINDS[card]))

    def log_pass(self, seat: int) -> None:
        if self.log is not None:
            self.emit(events.Passed(seat))

    def log_contest(self, seat: int) -> None:
        if self.log is not None:
            self.emit(events.Contested(seat))

    def log_reveal(self, card: int) -> None:
        if self.log is not None:
            self.emit(events.Revealed(self.turn, KINDS[card], KINDS[self.tale]))

    def log_crew(
        self, source: events.Holder, to: events.Holder, amount: int, cause: events.Cause
    ) -> None:
        if self.log is not None:
            self.emit(events.CrewMoved(source, to, amount, cause))

    def log_extra_turns(self, seats: tuple[int, ...]) -> None:
        if self.log is not None:
            for seat in seats:
                self.emit(events.ExtraTurnGranted(seat))

    def log_hogwash(self, target: int, discarded: int) -> None:
        if self.log is not None:
            self.emit(events.HogwashHanded(target, KINDS[discarded]))

    def log_excluded_reveal(self, card: int, takes_effect: bool) -> None:
        if self.log is not None:
            self.emit(events.ExcludedRevealed(self.turn, KINDS[card], takes_effect))

    def log_aim(self, move: LiesMove) -> None:
        if self.log is not None:
            self.emit(events.Aimed(self.turn, KINDS[self.tale], move.targets, move.choices))

    def log_copy(self) -> None:
        if self.log is not None:
            self.emit(events.Copied(self.turn, self.owner))

    def log_fizzle(self, step: events.FizzledStep) -> None:
        if self.log is not None:
            self.emit(events.Fizzled(step))

    def log_by_hand_began(self, text: str) -> None:
        if self.log is not None:
            self.emit(events.ByHandBegan(self.turn, text))

    def log_by_hand_ended(self) -> None:
        if self.log is not None:
            self.emit(events.ByHandEnded(self.turn, self.moved_by_hand))

    def log_win(self, winner: int) -> None:
        if self.log is not None:
            second = None if self.second == NOBODY else self.second
            self.emit(events.Won(winner, self.crew[winner], second))

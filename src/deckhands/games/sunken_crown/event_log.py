"""Records the events of The Sunken Crown, and says who may see each one.

The rules call these methods whether or not anyone listens. No event is built until someone does.
"""

from deckhands.games.sunken_crown import effects, events
from deckhands.games.sunken_crown.challenge import ATTACKER, DEFENDER, SIDES, Challenge
from deckhands.games.sunken_crown.moves import NONE, CrownMove
from deckhands.games.sunken_crown.piles import Pile
from deckhands.games.sunken_crown.position import Position


class LoggedPosition(Position):
    __slots__ = ()

    # The only secret. Its seat sees the event, and the rest see its cover.

    def log_look(self, seat: int, some: tuple[int, ...]) -> None:
        """`some` is empty for a look at every island."""
        if self.log is not None and some:
            seen = events.LookedAtSome(seat, some, self.ids([self.tops[at] for at in some]))
            self.emit(seen, (seat,), events.LookedAtSome(seat, some, None))
        elif self.log is not None:
            tops = tuple(self.id_of(top) for top in self.tops)
            self.emit(events.Looked(seat, tops), (seat,), events.Looked(seat, None))

    # What everyone sees

    def log_roll_off(self, die: int) -> None:
        if self.log is not None:
            self.emit(events.RolledOff(self.rollers[len(self.rolls)], die))

    def log_turn(self) -> None:
        if self.log is not None:
            self.emit(events.TurnBegan(self.turn, self.tide))

    def log_explore(self, island: int) -> None:
        if self.log is not None:
            self.emit(events.Explored(self.turn, self._member_id(self.actor), island))

    def log_flip(self, card: int) -> None:
        if self.log is not None:
            self.emit(events.Flipped(self.turn, self.cards[card].id))

    def log_stop(self) -> None:
        if self.log is not None:
            self.emit(events.Stopped(self.turn))

    def log_sunset(self) -> None:
        if self.log is not None:
            self.emit(events.SunSet(self.sunsets))

    def log_equip(self, place: int, card: int, returned: int) -> None:
        if self.log is not None:
            member, carry = self._member_id(place), self.cards[card].id
            self.emit(events.Equipped(self.turn, member, carry, self.id_of(returned)))

    def log_stow(self, seat: int, card: int) -> None:
        if self.log is not None:
            self.emit(events.Stowed(seat, self.cards[card].id))

    def log_left_in_centre(self, card: int, declined: bool) -> None:
        if self.log is not None:
            self.emit(events.LeftInCentre(self.turn, self.cards[card].id, declined))

    def log_hire(self, card: int) -> None:
        if self.log is not None:
            self.emit(events.Hired(self.turn, self.cards[card].id))

    def log_payment(self, card: int) -> None:
        if self.log is not None:
            self.emit(events.Paid(self.turn, self.cards[card].id))

    def log_join(self, card: int, replaced: int, carry: int) -> None:
        if self.log is not None:
            recruit = self.cards[card].id
            self.emit(events.Joined(self.turn, recruit, self.id_of(replaced), self.id_of(carry)))

    def log_robbery(self, victim: int, place: int) -> None:
        if self.log is not None:
            carry = None if place == NONE else self.id_of(self.carried[victim][place])
            self.emit(events.RobberyBegan(self.turn, self._member_id(self.actor), victim, carry))

    def log_roll(self, challenge: Challenge, side: int) -> None:
        if self.log is not None:
            seat = challenge.seat if side == DEFENDER else self.attacking_seat()
            card = self.cards[challenge.cards[side]].id
            numbers = challenge.dice[side], challenge.skills[side], challenge.boons[side]
            self.emit(events.Rolled(SIDES[side], seat, card, *numbers))

    def log_boon(self, move: CrownMove) -> None:
        if self.log is not None:
            card, side, member = self.cards[move.card], None, None
            if card.effect.basic != effects.NOT_BASIC and move.picks == effects.SIDE:
                side = SIDES[move.aim]
            elif card.effect.basic == effects.READY:
                member = self._member_id(effects.place_of(move.aim))
            self.emit(events.BoonPlayed(move.seat, card.id, side, member))

    def log_pass(self, seat: int) -> None:
        if self.log is not None:
            self.emit(events.Passed(seat))

    def log_settled(self, challenge: Challenge, won: bool) -> None:
        if self.log is not None:
            attacker = self.cards[challenge.cards[ATTACKER]].id
            totals = challenge.total(ATTACKER), challenge.total(DEFENDER)
            self.emit(events.Settled(attacker, self.attacking_seat(), challenge.seat, *totals, won))

    def log_taken(self, seat: int | None, victim: int, card: int) -> None:
        if self.log is not None:
            self.emit(events.Taken(seat, victim, self.id_of(card)))

    def log_stowing(self) -> None:
        if self.log is not None:
            self.emit(events.StowingBegan(self.turn, self.left))

    def log_lair_made(self, yikes: int) -> None:
        if self.log is not None:
            self.emit(events.LairMade(self.island, self.cards[yikes].id))

    def log_lair_entered(self, yikes: int) -> None:
        if self.log is not None:
            member, card = self._member_id(self.actor), self.cards[yikes].id
            self.emit(events.LairEntered(self.turn, member, self.island, card))

    def log_lair_taken(self, hoard: tuple[int, ...]) -> None:
        if self.log is not None:
            self.emit(events.LairTaken(self.turn, self.island, self.ids(hoard)))

    def log_lairs_washed_away(self) -> None:
        if self.log is not None:
            self.emit(events.LairsWashedAway())

    def log_plunder(self, victim: int, loot: list[int]) -> None:
        if self.log is not None:
            self.emit(events.Plundered(self.turn, victim, self.ids(loot)))

    def log_any_bonus_move(self, seat: int) -> None:
        if self.log is not None:
            counts = self.yikes_counts()
            bonuses = self.bonuses_for(counts)
            counts[seat] -= 1  # before the yikes that it has just beaten
            if bonuses != self.bonuses_for(counts):
                self.emit(events.BonusMoved(tuple(at for at, bonus in enumerate(bonuses) if bonus)))

    def log_end(self, scores: list[int]) -> None:
        if self.log is not None:
            self.emit(events.Ended(self.winners, tuple(scores)))

    # The steps of effects. A basic boon's `BoonPlayed` says what the first three would.

    def log_roll_changed(self, side: int, change: int) -> None:
        if self.log is not None and not self._is_basic():
            self.emit(events.RollChanged(SIDES[side], change))

    def log_called_off(self) -> None:
        if self.log is not None and not self._is_basic():
            self.emit(events.CalledOff())

    def log_readied(self, place: int) -> None:
        if self.log is not None and not self._is_basic():
            self.emit(events.Readied(self.turn, self._member_id(place)))

    def log_power(self, seat: int, card: int) -> None:
        if self.log is not None:
            self.emit(events.PowerUsed(seat, self.cards[card].id))

    def log_tired(self, seat: int, place: int) -> None:
        if self.log is not None:
            self.emit(events.Tired(seat, self.cards[self.members[seat][place]].id))

    def log_discarded(self, seat: int, card: int) -> None:
        if self.log is not None:
            self.emit(events.Discarded(seat, self.cards[card].id))

    def log_flips_added(self, flips: int) -> None:
        if self.log is not None:
            self.emit(events.FlipsAdded(self.turn, flips))

    def log_swap(self, seat: int, one: int, other: int) -> None:
        if self.log is not None:
            self.emit(events.TopsSwapped(seat, (one, other)))

    def log_by_hand_began(self, seat: int, text: str) -> None:
        if self.log is not None:
            self.emit(events.ByHandBegan(seat, text))

    def log_moved_by_hand(self, card: int, source: Pile, to: Pile) -> None:
        if self.log is not None:
            self.emit(events.MovedByHand(self.cards[card].id, source, to))

    def log_turned_up(self, seat: int, island: int, card: int) -> None:
        if self.log is not None:
            self.emit(events.TurnedUp(seat, island, self.cards[card].id))

    def log_by_hand_ended(self, seat: int) -> None:
        if self.log is not None:
            self.emit(events.ByHandEnded(seat))

    def _is_basic(self) -> bool:
        return self.resolving is not None and self.resolving.effect.basic != effects.NOT_BASIC

    def _member_id(self, place: int) -> str:
        """The card id of one of the active seat's members."""
        return self.cards[self.members[self.turn][place]].id

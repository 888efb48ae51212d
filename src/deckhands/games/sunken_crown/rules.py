"""What each move of The Sunken Crown does. `legal_moves` says which moves are allowed."""

from bisect import insort
from collections.abc import Callable, Sequence
from functools import partial

from deckhands.core.seats import LETTERS, ONLY, including, is_among, without
from deckhands.core.state import Window
from deckhands.games.sunken_crown import by_hand, effects, moves, phases, powers, steps
from deckhands.games.sunken_crown.cards import CREW, NO_CARD, SUNSET, YIKES
from deckhands.games.sunken_crown.challenge import (
    ATTACKER,
    DEFENDER,
    UNROLLED,
    Challenge,
    attacker_wins,
)
from deckhands.games.sunken_crown.event_log import LoggedPosition
from deckhands.games.sunken_crown.illegal_moves import why_not
from deckhands.games.sunken_crown.legal_moves import (
    awaited_moves,
    can_add_flips,
    window_seats,
    with_boons,
)
from deckhands.games.sunken_crown.moves import NONE, CrownMove, parse_move
from deckhands.games.sunken_crown.position import distinct
from deckhands.games.sunken_crown.resolution import Resolution
from deckhands.games.sunken_crown.view import CrownView, from_onlookers, open_view_of, view_of
from deckhands.text.message import Text


class CrownState(LoggedPosition):
    __slots__ = ()

    has_optional_moves = True

    def position(self) -> tuple[object, ...]:
        return self.pack, self.view(None), self.tops

    def parse(self, text: str) -> CrownMove:
        return parse_move(text, self.pack, self.players)

    def why_not(self, move: CrownMove) -> Text:
        return why_not(self, move)

    def view(self, seat: int | None, brief: bool = False) -> CrownView:
        return view_of(self, seat, brief)

    def open_view(self) -> CrownView:
        return open_view_of(self)

    def brief_views(self) -> Callable[[int | None], CrownView]:
        return partial(from_onlookers, self.view(None, brief=True), self)

    def report(self) -> dict[str, object]:
        platoons = self.view(None).platoons
        lairs = [[*self.ids(lair[:1]), *sorted(self.ids(lair[1:]))] for lair in self.lairs]
        return {
            "turn": LETTERS[self.turn],
            "scores": self.scores(),
            "hands": [sorted(platoon.hand) for platoon in platoons],
            "boats": [sorted(platoon.boat) for platoon in platoons],
            "platoons": [
                ["+".join(filter(None, (member.card, member.carry))) for member in platoon.members]
                for platoon in platoons
            ],
            "centre": sorted(self.ids(self.centre + self.newcomers)),
            "discards": sorted(self.ids(self.discards)),
            "islands": self.islands.copy(),
            "sunsets": self.sunsets,
            **({"lairs": lairs} if self.numbers.lairs else {}),
        }

    def window(self) -> Window | None:
        return "open" if self.phase == phases.WINDOW else None

    def routine_move(self, seat: int) -> CrownMove | None:
        """A pass by a seat that is not in the challenge, or the end of a turn with nothing left."""
        own = self.book.seats[seat]
        if self.challenge is not None and self.phase == phases.WINDOW:
            return None if seat in (self.turn, self.challenge.seat) else own.pass_
        return own.end if list(self.legal_moves(seat)) == [own.end] else None

    def price(self, move: CrownMove) -> int:
        return self.cards[move.card].value if move.verb == moves.HIRES else 0

    def is_paying(self) -> bool:
        return self.phase == phases.PAY

    # The moves

    def legal_moves(self, seat: int) -> Sequence[CrownMove]:
        if is_among(seat, self.waiting):
            return awaited_moves(self, seat)
        return with_boons(self, seat, []) if self.hands[seat] or self.pack.has_powers else ()

    def may_be_interrupted(self) -> bool:
        cards, turn = self.cards, self.turn
        for rival in self.rivals[turn]:
            for card in self.hands[rival]:
                if cards[card].is_any_time_boon:
                    return True
        return self.phase == phases.WINDOW

    def chance(self) -> tuple[Sequence[CrownMove], list[int]]:
        phase = self.phase
        if phase == phases.FLIP or phase == phases.LOOK:
            return self.book.cards, self.unfixed
        if phase == phases.ROLL or phase == phases.ROLL_OFF:
            return self.book.dice, self.book.die_weights
        return self._random_card_of(self.hands[self.victim])

    def _random_card_of(self, hand: list[int]) -> tuple[list[CrownMove], list[int]]:
        cards = distinct(hand)
        return [self.book.cards[card] for card in cards], [hand.count(card) for card in cards]

    def advance(self, move: CrownMove) -> None:
        verb, waited_on = move.verb, self.waiting
        self.waiting = ()
        if verb == moves.CARD:
            self._card_comes(move.card)
        elif verb == moves.DIE:
            self._roll(move.die)
        elif move.actor != NONE:
            self._act(move)
        elif verb == moves.PLAYS or verb == moves.USES:
            self._play(move)
        elif self.resolving is not None:
            self._answer_effect(self.resolving, move)
        elif verb == moves.PASSES:
            self._pass(move.seat, waited_on)
        elif verb == moves.ENDS:
            self._end_turn()
        elif verb == moves.EQUIPS:
            self._equip(move.place, move.card)
        else:
            self._continue_action(move)

    def _card_comes(self, card: int) -> None:
        if self.phase == phases.FLIP:
            self.unfixed[card] -= 1
            self._meet(card)
        elif self.phase == phases.MAUL:
            self._lose_to_yikes(card)
        elif self.resolving is None:
            self.take_from_hand(self.turn, self.victim, card)
            self.log_taken(self.turn, self.victim, card)
            self._end_action()
        elif self.phase == phases.LOOK:
            self.unfixed[card] -= 1
            self.tops[self.unfixed_island()] = card
            self._resolve()
        else:
            steps.lose_at_random(self, self.resolving, card)
            self._resolve()

    def _wait(self, phase: int) -> None:
        self.phase, self.waiting = phase, ONLY[self.turn]

    # Turns

    def _roll_off(self, die: int) -> None:
        self.log_roll_off(die)
        self.rolls += (die,)
        if len(self.rolls) < len(self.rollers):
            return
        rolled = zip(self.rollers, self.rolls, strict=True)
        self.rollers = tuple(seat for seat, roll in rolled if roll == max(self.rolls))
        self.rolls = ()
        if len(self.rollers) == 1:
            self._begin_turn(self.rollers[0])

    def _begin_turn(self, seat: int) -> None:
        self.turn, self.turns = seat, self.turns + 1
        self.has_flipped = False
        self.spent = self.equipped = self.played = ()
        if self.newcomers:
            self.centre, self.newcomers = sorted(self.centre + self.newcomers), []
        self.log_turn()
        if self.tide and any(self.lairs):
            self._wash_lairs_away()
        if self.tired:
            self._spend_the_tired()
        if self.pack.has_powers:
            powers.begin_turn(self)
        self._go_on_with(phases.ACT)

    def _spend_the_tired(self) -> None:
        own = [member for member in self.tired if effects.seat_of(member) == self.turn]
        self.tired = tuple([member for member in self.tired if member not in own])
        if not self.tide:
            self.spent = tuple([effects.place_of(member) for member in own])

    def _end_turn(self) -> None:
        self.quiet_turns = 0 if self.has_flipped else self.quiet_turns + 1
        self._begin_turn((self.turn + 1) % self.players)

    def _act(self, move: CrownMove) -> None:
        self.actor = move.actor
        self._spend(move.actor)
        if move.verb == moves.EXPLORES:
            self._explore(move.island)
        elif move.verb == moves.ROBS:
            self._rob(move.rival, move.place)
        elif move.verb == moves.STOWS:
            self.left = self.draw(self.turn, move.actor)
            self._stow_one(move.card)
        else:
            self.centre.remove(move.card)
            self._hire(move.card, move.place)

    def _continue_action(self, move: CrownMove) -> None:
        if move.verb == moves.FLIPS:
            self._flip()
        elif move.verb == moves.STOPS:
            self._stop()
        elif move.verb == moves.STOWS:
            self._stow_one(move.card)
        elif move.verb == moves.PAYS:
            self._pay(move.card)
        elif move.verb == moves.HIRES:
            self._hire(move.card, move.place)
        else:
            self._leave_in_centre(self.recruit, declined=True)

    def _stop(self) -> None:
        self.log_stop()
        if self.stows_on_stop:
            self.island, self.left, self.extra = NONE, self.unused_flips, 0  # now stows
            self.log_stowing()
            self._wait(phases.STOW)
        else:
            self._end_action()

    def _spend(self, place: int) -> None:
        self.spent = including(self.spent, place)

    def _end_action(self) -> None:
        self.clear_action()
        self._go_on_with(phases.ACT)

    def _equip(self, place: int, card: int) -> None:
        seat = self.turn
        returned, self.carried[seat][place] = self.carried[seat][place], card
        self.hands[seat].remove(card)
        if returned != NO_CARD:
            insort(self.hands[seat], returned)
        self.equipped = including(self.equipped, place)
        self.log_equip(place, card, returned)
        self._wait(phases.ACT)

    def _stow_one(self, card: int) -> None:
        self.stow(self.turn, card)
        self.log_stow(self.turn, card)
        self.left -= 1
        if self.left and self.hands[self.turn]:
            self._wait(phases.STOW)
        else:
            self._end_action()

    # Exploring

    def _explore(self, island: int) -> None:
        self.island = island
        if lair := self.lairs[island]:
            self.log_lair_entered(lair[0])
            self._face_yikes(lair[0])
        else:
            self.left = self.draw(self.turn, self.actor)
            self.log_explore(island)
            powers.set_off(self, effects.EXPLORES, self.turn, self.actor)
            self._go_on_with(phases.FLIP)

    def _flip(self) -> None:
        top = self.tops[self.island]
        if top == NO_CARD:
            self.phase = phases.FLIP
        else:
            self.tops[self.island], self.lookers[self.island] = NO_CARD, ()
            self._meet(top)

    def _meet(self, card: int) -> None:
        """Deal with the card just flipped."""
        seat, kind = self.turn, self.cards[card].kind
        self.islands[self.island] -= 1
        self.left -= 1
        self.has_flipped = True
        self.log_flip(card)
        if kind == YIKES:
            self._face_yikes(card)
        elif kind == SUNSET:
            self._sun_sets()
        elif kind != CREW:
            insort(self.hands[seat], card)
            self._explore_on()
        elif self.can_afford(card):
            self.recruit = card
            self._wait(phases.OFFER)
        else:
            self._leave_in_centre(card, declined=False)

    def _explore_on(self) -> None:
        self.phase = phases.EXPLORE
        may_go_on = self.left > 0 or (self.pack.adds_flips and can_add_flips(self))
        if may_go_on and self.islands[self.island]:
            self._wait(phases.EXPLORE)
        else:
            self._end_action()

    def _sun_sets(self) -> None:
        self.sunsets += 1
        self.log_sunset()
        self._end_action()
        if self.sunsets == self.numbers.sunsets:
            self._end_game()

    def _end_game(self) -> None:
        scores = self.scores()
        self.winners = tuple(seat for seat, score in enumerate(scores) if score == max(scores))
        self.phase, self.waiting = phases.OVER, ()
        self.log_end(scores)

    # Hiring

    def _leave_in_centre(self, card: int, declined: bool) -> None:
        self.recruit = NO_CARD
        insort(self.newcomers, card)
        self.log_left_in_centre(card, declined)
        self._explore_on()

    def _hire(self, card: int, replacing: int) -> None:
        self.recruit, self.replacing, self.due = card, replacing, self.cards[card].value
        self.log_hire(card)
        self._collect_payment()

    def _pay(self, card: int) -> None:
        self.discard(self.turn, card)
        self.due -= self.cards[card].value
        self.log_payment(card)
        self._collect_payment()

    def _collect_payment(self) -> None:
        if self.due > 0:
            self._wait(phases.PAY)
            return
        explore_goes_on = self.island != NONE and self.replacing != self.actor
        self._join(self.recruit, self.replacing)
        self.recruit, self.replacing, self.due = NO_CARD, NONE, 0
        if explore_goes_on:
            self._go_on_with(phases.EXPLORE)
        else:
            self._end_action()

    def _join(self, card: int, place: int) -> None:
        seat = self.turn
        members, carried = self.members[seat], self.carried[seat]
        if place == NONE:
            place = len(members)
            members.append(NO_CARD)
            carried.append(NO_CARD)
        replaced, carry = members[place], carried[place]
        for retired in (replaced, carry):
            if retired != NO_CARD:
                insort(self.boats[seat], retired)
        members[place], carried[place] = card, NO_CARD
        self._spend(place)
        self.equipped = without(self.equipped, place)
        if self.tired:
            self.tired = tuple(
                [one for one in self.tired if one != effects.member_aim(seat, place)]
            )
        self.log_join(card, replaced, carry)
        powers.set_off(self, effects.HIRED, seat, place)

    # Challenges

    def _rob(self, victim: int, place: int) -> None:
        seat, actor, for_carry = self.turn, self.actor, place != NONE
        self.log_robbery(victim, place)
        robber, skill = self.members[seat][actor], self.skill(seat, actor)
        self._begin_challenge(robber, skill, victim, self.defender(victim, place), for_carry)

    def _face_yikes(self, yikes: int) -> None:
        self._begin_challenge(
            yikes, self.cards[yikes].skill, self.turn, self.actor, for_carry=False
        )

    def _begin_challenge(
        self, attacker: int, skill: int, seat: int, place: int, for_carry: bool
    ) -> None:
        cards, skills = (attacker, self.members[seat][place]), (skill, self.skill(seat, place))
        self.challenge = Challenge(cards, skills, seat, place, for_carry)
        self.phase = phases.ROLL

    def _ongoing(self) -> Challenge:
        assert self.challenge is not None
        return self.challenge

    def _roll(self, die: int) -> None:
        if self.phase == phases.ROLL_OFF:
            self._roll_off(die)
            return
        challenge = self._ongoing()
        side = challenge.dice.index(UNROLLED)
        challenge.dice[side] = die
        self.log_roll(challenge, side)
        if self.resolving is not None:
            self._resolve()
        elif UNROLLED not in challenge.dice:
            powers.set_off_in_challenge(self, effects.ROBS, effects.DEFENDS)
            self._go_on_with(phases.WINDOW)

    def _open_window(self) -> None:
        """Waits for boons or passes. Each boon reopens the window, which cancels the passes."""
        self.phase = phases.WINDOW
        self.waiting = window_seats(self, self._ongoing().seat)
        if not self.waiting:
            self._settle()

    def _pass(self, seat: int, waited_on: tuple[int, ...]) -> None:
        self.waiting = without(waited_on, seat)
        self.log_pass(seat)
        if not self.waiting:
            self._settle()

    def _settle(self) -> None:
        challenge, robber = self._ongoing(), self.attacking_seat()
        attacker, victim = challenge.cards[ATTACKER], challenge.seat
        won = attacker_wins(challenge.total(ATTACKER), challenge.total(DEFENDER))
        self.log_settled(challenge, won)
        if won:
            powers.set_off_in_challenge(self, effects.WINS, effects.LOSES)
        else:
            powers.set_off_in_challenge(self, effects.LOSES, effects.WINS)
        if not won:
            if robber is None:
                self._keep_yikes(victim, attacker)
            self._end_action()
        elif robber is None:
            self._yikes_wins(challenge)
        else:
            self._robber_wins(challenge)

    def _keep_yikes(self, seat: int, yikes: int) -> None:
        insort(self.boats[seat], yikes)
        self.log_any_bonus_move(seat)
        if lair := self.lair_at_hand():
            self.hands[seat] = sorted([*self.hands[seat], *lair[1:]])
            self.set_lair(self.island, ())
            self.log_lair_taken(lair[1:])

    def _yikes_wins(self, challenge: Challenge) -> None:
        yikes = challenge.cards[ATTACKER]
        if not self.numbers.lairs:
            insort(self.discards, yikes)
        elif not self.lair_at_hand():
            self.set_lair(self.island, (yikes,))
            self.log_lair_made(yikes)
        if self.hands[challenge.seat]:
            self.phase, self.victim = phases.MAUL, challenge.seat
            self.left = self.numbers.yikes_takes
            return
        card = self._take_carry(challenge)
        if card != NO_CARD:
            self._give_to_yikes(card)
        self._end_action()

    def _lose_to_yikes(self, card: int) -> None:
        self.hands[self.victim].remove(card)
        self._give_to_yikes(card)
        self.left -= 1
        self.log_taken(None, self.victim, card)
        if not self.left or not self.hands[self.victim]:
            self._end_action()

    def _give_to_yikes(self, card: int) -> None:
        if lair := self.lair_at_hand():
            self.set_lair(self.island, (lair[0], *sorted([*lair[1:], card])))
        else:
            insort(self.discards, card)

    def _wash_lairs_away(self) -> None:
        self.discards = sorted([*self.discards, *[card for lair in self.lairs for card in lair]])
        self.lairs = [()] * len(self.lairs)
        self.log_lairs_washed_away()

    def _robber_wins(self, challenge: Challenge) -> None:
        if self.numbers.plunder:
            self._plunder(challenge.seat, challenge.place)
        elif challenge.for_carry:
            card = self._take_carry(challenge)
            if card != NO_CARD:
                insort(self.hands[self.turn], card)
        elif self.hands[challenge.seat]:
            self.phase, self.victim = phases.ROB, challenge.seat
            return
        else:
            self.log_taken(self.turn, challenge.seat, NO_CARD)
        self._end_action()

    def _plunder(self, victim: int, place: int) -> None:
        loot = self.loot_of(victim, place)
        self.hands[victim], self.carried[victim][place] = [], NO_CARD
        self.boats[self.turn] = sorted(self.boats[self.turn] + loot)
        self.log_plunder(victim, loot)

    def _take_carry(self, challenge: Challenge) -> int:
        carried = self.carried[challenge.seat]
        card, carried[challenge.place] = carried[challenge.place], NO_CARD
        self.log_taken(self.attacking_seat(), challenge.seat, card)
        return card

    # Boons and powers. `steps` carries out each effect.

    def _play(self, move: CrownMove) -> None:
        seat, card = move.seat, move.card
        if move.verb == moves.USES:
            powers.use_up(self, seat, card)
            self.log_power(seat, card)
        else:
            self.discard(seat, card)
            if self.pack.by_hand_cards:
                self.played = tuple(sorted({*self.played, card}))
            self.log_boon(move)
        self.resolving = now = Resolution(seat, card, self.cards[card].effect)
        self.resume = self.phase
        if move.aim != NONE:
            steps.apply(self, now, move.aim)
        self._resolve()

    def _answer_effect(self, now: Resolution, move: CrownMove) -> None:
        if self.phase == phases.BY_HAND:
            by_hand.advance(self, now, move)
        elif move.verb == moves.STOPS:
            now.done = now.step.times
        elif move.picks == effects.OPTION:
            now.option = move.aim
        else:
            steps.apply(self, now, move.aim)
        self._resolve()

    def _go_on_with(self, phase: int) -> None:
        """Resolves the powers that have been set off, and then goes on with that phase."""
        if self.powers:
            self.resume = phase
            self._resolve()
        elif phase == phases.WINDOW:
            self._open_window()
        elif phase == phases.EXPLORE:
            self._explore_on()
        elif phase == phases.FLIP:
            self._flip()
        else:
            self._wait(phase)

    def _resolve(self) -> None:
        while self.resolving is not None or self.powers:
            if self.resolving is None:
                powers.begin_next(self)
            elif steps.carry_out(self, self.resolving):
                self.resolving = None
            else:
                return
        phase, self.resume = self.resume, NONE
        self._go_on_with(phase)

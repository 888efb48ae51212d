"""The moves that Sea of Lies allows, and what each does."""

from collections.abc import Sequence
from typing import Final

from deckhands.core.seats import NOBODY, ONLY, is_among, without
from deckhands.games.sea_of_lies import by_hand, effects, events, phases, trail
from deckhands.games.sea_of_lies.effects import TELLER, Step
from deckhands.games.sea_of_lies.kinds import HOGWASH, KINDS, NO_CARD, SECRET
from deckhands.games.sea_of_lies.moves import (
    AIMS,
    ANSWERS,
    CARD,
    CARDS,
    CONTESTS,
    PASSES,
    PLAYS,
    LiesMove,
    aims,
    parse_move,
)
from deckhands.games.sea_of_lies.position import Position
from deckhands.games.sea_of_lies.refusals import why_not
from deckhands.games.sea_of_lies.view import LiesView, open_view_of, view_of

MOST_OWED: Final = 250
"""Extra turns. Past this the oldest lapse, or a pack that grants many would slow to a halt."""


class LiesState(Position):
    __slots__ = ()

    def position(self) -> tuple[object, ...]:
        cards = self.draw_pile, self.excluded, self.held, self.drawn, self.played, self.trail
        return self.pack, self.view(None), cards

    def parse(self, text: str) -> LiesMove:
        return parse_move(text, self.players)

    def why_not(self, move: LiesMove) -> str:
        return why_not(self, move)

    def view(self, seat: int | None, brief: bool = False) -> LiesView:
        return view_of(self, seat, brief)

    def open_view(self) -> LiesView:
        return open_view_of(self)

    def legal_moves(self, seat: int) -> Sequence[LiesMove]:
        if not is_among(seat, self.waiting):
            return ()
        if self.phase == phases.CONTEST:
            return ANSWERS[seat]
        if self.phase == phases.TELL:
            return self.declarations(seat).moves[self.held[seat]][self.drawn]
        if self.phase == phases.AIM:
            return aims(seat, self.declarations(seat).aims[self.tale])
        return by_hand.legal_moves(self)

    def chance(self) -> tuple[Sequence[LiesMove], list[int]]:
        return CARDS, self.draw_pile

    def advance(self, move: LiesMove) -> None:
        verb = move.verb
        if verb == PASSES:
            self._pass(move.seat)
        elif verb == CARD:
            self.draw_pile[move.card] = self.draw_pile[move.card] - 1
            if self.phase == phases.DRAW and not self.burns:
                self._draw(move.card)
            else:
                self._place_card(move.card)
        elif verb == PLAYS:
            self._tell(move)
        elif verb == CONTESTS:
            if self.log is not None:
                self.emit(events.Contested(move.seat))
            self._resolve_tale(move.seat)
        elif verb == AIMS:
            self._aim(move)
        elif by_hand.advance(self, move):
            self._carry_out_effect()

    # Taking a card

    def need_card(self, purpose: int) -> None:
        self.phase = purpose
        if not any(count > 0 for count in self.draw_pile):
            self._reshuffle()

    def _reshuffle(self) -> None:
        self.draw_pile, self.discards = self.discards, self.draw_pile
        cards = sum(self.draw_pile)
        self.burns = min(self.numbers.burn, cards - 1)
        self.reshuffles += (tuple(self.draw_pile),)
        self.trail.append((trail.RESHUFFLED, NOBODY, NOBODY, NO_CARD))
        if self.log is not None:
            self.emit(events.Reshuffled(cards))

    def _place_card(self, card: int) -> None:
        """Any card from the draw pile but the one that begins a turn."""
        if self.burns:
            self.burns -= 1
            self.discards[card] += 1
            if self.log is not None:
                self.emit(events.Burned(KINDS[card]))
        elif self.phase == phases.DEAL:
            self._deal(card)
        elif self.phase == phases.FLIP:
            self.flipped = card
            self.discards[card] += 1
            if self.log is not None:
                self.emit(events.Flipped(KINDS[card]))
            self._carry_out_effect()
        elif self.phase == phases.EXCLUDE:
            self._exclude(card)
            self._carry_out_effect()
        else:
            self._exclude(card)
            self.phase, self.burns = phases.DEAL, self.numbers.burn

    def _exclude(self, card: int) -> None:
        self.excluded += (card,)
        self.trail.append((trail.EXCLUDED, NOBODY, NOBODY, card))
        if self.log is not None:
            self.emit(events.Excluded(KINDS[card]), (), events.Excluded(None))

    def _deal(self, card: int) -> None:
        seat = self.held.index(NO_CARD)
        self.held[seat] = card
        self.trail.append(trail.DRAWS[seat][card])
        if self.log is not None:
            self.emit(events.Dealt(seat, KINDS[card]), (seat,), events.Dealt(seat, None))
        if seat == self.players - 1:
            self.need_card(phases.DRAW)

    # A turn

    def _draw(self, card: int) -> None:
        teller = self.turn
        self.turns += 1
        self.drawn = card
        self.trail.append(trail.DRAWS[teller][card])
        self.phase, self.waiting = phases.TELL, ONLY[teller]
        if self.log is not None:
            cover = events.TurnBegan(teller, None)
            self.emit(events.TurnBegan(teller, KINDS[card]), (teller,), cover)

    def _tell(self, move: LiesMove) -> None:
        self.played, self.tale, self.targets = move.card, move.tale, move.targets
        self.choices = move.choices
        if self.log is not None:
            claim = self.turn, KINDS[move.tale], move.targets
            cover = events.Told(*claim, None, move.choices)
            self.emit(events.Told(*claim, KINDS[move.card], move.choices), (self.turn,), cover)
        self.phase, self.waiting = phases.CONTEST, self.contestants()
        if not self.waiting:
            self._resolve_tale(NOBODY)

    def _pass(self, seat: int) -> None:
        self.waiting = without(self.waiting, seat)
        if self.log is not None:
            self.emit(events.Passed(seat))
        if not self.waiting:
            self._resolve_tale(NOBODY)

    def _resolve_tale(self, contestant: int) -> None:
        """The reveal, the stakes, the Main Deck and the effect."""
        teller, card, goal = self.turn, self.played, self.numbers.goal
        truth = card == self.tale
        if card == self.held[teller]:
            self.held[teller] = self.drawn
        self.drawn = self.played = NO_CARD
        self.waiting = ()
        self.discards[card] = self.discards[card] + 1
        self.trail.append(trail.DISCARDS[teller][card])
        if self.log is not None:
            self.emit(events.Revealed(teller, KINDS[card], KINDS[self.tale]))

        if contestant != NOBODY:
            loser = contestant if truth else teller
            winner = teller if truth else contestant
            self._steal(loser, winner, self.numbers.stake, "stake")
            if self.crew[winner] >= goal:
                self._end_game()
                return
            if not truth:
                self._end_turn()
                return

        if truth:
            self._add_to_main_deck(1, "main-deck")
        else:
            self._take_from_main_deck(teller, self.main_deck, "main-deck")
            if self.crew[teller] >= goal:
                self._end_game()
                return

        self.owner, self.lied, self.contestant = teller, not truth, contestant
        self._carry_out_effect()

    def _someone_wins(self) -> bool:
        goal = self.numbers.goal
        for crew in self.crew:
            if crew >= goal:
                self._end_game()
                return True
        return False

    def _end_game(self) -> None:
        goal, teller, crew = self.numbers.goal, self.turn, self.crew
        richest = self.party(effects.LEADER)[0]
        winner = richest if crew[richest] >= goal else teller
        if winner != teller and crew[teller] >= goal:
            self.second = teller
        self.phase, self.winners = phases.OVER, ONLY[winner]
        if self.log is not None:
            second = None if self.second == NOBODY else self.second
            self.emit(events.Won(winner, crew[winner], second))

    def _end_turn(self) -> None:
        self.owner, self.step = NOBODY, 0
        self.targets = self.choices = ()
        self.tale = self.flipped = NO_CARD
        if self.owed:
            self.turn, self.owed = self.owed[-1], self.owed[:-1]
        else:
            self.turn = self.regular = (self.regular + 1) % self.players
        self.need_card(phases.DRAW)

    # Effects

    def _carry_out_effect(self) -> None:
        """Go on with the effect at hand until it ends, or waits for a card or for the teller."""
        steps = self.steps()
        while self.step < len(steps):
            step = steps[self.step]
            self.step += 1
            if step.test != effects.NO_TEST and self._holds(step.test) != step.wanted:
                continue
            if step.action <= effects.ADD_TO_MAIN_DECK:
                self._move_crew(step)
            elif step.action <= effects.HAND_HOGWASH:
                self._act_on_seats(step)
            elif self._carry_out_step(step):
                steps = self.steps()  # a reveal or a copy begins another effect
            else:
                return
        if not self._someone_wins():
            self._end_turn()

    def _holds(self, test: int) -> bool:
        if test == effects.LIED:
            return self.lied
        return self.contestant != NOBODY if test == effects.CONTESTED else self.flipped == test

    def _move_crew(self, step: Step) -> None:
        action, amount = step.action, step.amount
        if step.counted != NO_CARD:
            amount *= self.discards[step.counted] // step.per
        seats = ONLY[self.turn] if step.who == TELLER else self.party(step.who)
        if action == effects.GAIN:
            for seat in seats:
                self._gain(seat, amount)
        elif action == effects.STEAL:
            victims = self.party(step.whom)
            for seat in seats:
                for victim in victims:
                    if victim != seat:
                        self._steal(victim, seat, amount, "effect")
        elif action == effects.LOSE:
            for seat in seats:
                self._lose(seat, amount)
        elif action == effects.STEAL_FROM_MAIN_DECK:
            for seat in seats:
                self._take_from_main_deck(seat, amount, "effect")
        else:
            self._add_to_main_deck(amount, "effect")

    def _act_on_seats(self, step: Step) -> None:
        if step.action == effects.EXTRA_TURN:
            self._grant_extra_turns(self.party(step.who))
            return
        for seat in self.party(step.whom):
            if step.action == effects.LOOK:
                self._look_at_hand(seat)
            elif step.action == effects.SWAP:
                self._swap_hands(seat)
            else:
                self._hand_hogwash(seat)

    def _carry_out_step(self, step: Step) -> bool:
        """A step that involves no seat. False if the effect cannot go on at once."""
        action = step.action
        if action == effects.FLIP:
            self.need_card(phases.FLIP)
            return False
        if action == effects.EXCLUDE:
            return self._ask_to_exclude()
        if action == effects.REVEAL:
            return not self._someone_wins() and self._reveal_excluded()
        if action == effects.COPY:
            return not self._someone_wins() and self._copy_secret()
        if action == effects.BY_HAND:
            by_hand.begin(self, step.text)
        return action == effects.NOTHING

    def _gain(self, seat: int, amount: int) -> None:
        self.crew[seat] += amount
        if self.log is not None:
            self.emit(events.CrewMoved("stock", seat, amount, "effect"))

    def _lose(self, seat: int, amount: int) -> None:
        amount = min(amount, self.crew[seat])
        self.crew[seat] -= amount
        if self.log is not None:
            self.emit(events.CrewMoved(seat, "stock", amount, "effect"))

    def _steal(self, victim: int, thief: int, amount: int, cause: events.Cause) -> None:
        crew = self.crew
        if amount > crew[victim]:
            amount = crew[victim]
        crew[victim] = crew[victim] - amount
        crew[thief] = crew[thief] + amount
        if self.log is not None:
            self.emit(events.CrewMoved(victim, thief, amount, cause))

    def _add_to_main_deck(self, amount: int, cause: events.Cause) -> None:
        room = self.numbers.main_deck_cap - self.main_deck
        if amount > room:
            amount = room
        self.main_deck += amount
        if self.log is not None:
            self.emit(events.CrewMoved("stock", "main-deck", amount, cause))

    def _take_from_main_deck(self, seat: int, amount: int, cause: events.Cause) -> None:
        if amount > self.main_deck:
            amount = self.main_deck
        self.main_deck -= amount
        self.crew[seat] += amount
        if self.log is not None:
            self.emit(events.CrewMoved("main-deck", seat, amount, cause))

    def _grant_extra_turns(self, seats: tuple[int, ...]) -> None:
        """The last that is owed is played first, so these go round in play order."""
        self.owed = (self.owed + seats[::-1])[-MOST_OWED:]
        if self.log is not None:
            for seat in seats:
                self.emit(events.ExtraTurnGranted(seat))

    def _look_at_hand(self, target: int) -> None:
        teller, card = self.turn, self.held[target]
        self.trail.append((trail.SEEN, target, teller, card))
        if self.log is not None:
            cover = events.Looked(teller, target, None)
            self.emit(events.Looked(teller, target, KINDS[card]), (teller,), cover)

    def _swap_hands(self, target: int) -> None:
        teller = self.turn
        gave, got = self.held[teller], self.held[target]
        self.held[teller], self.held[target] = got, gave
        self.trail.append((trail.SEEN, teller, target, gave))
        self.trail.append((trail.SEEN, target, teller, got))
        self.trail.append((trail.SWAPPED, teller, target, NO_CARD))
        if self.log is not None:
            swap = events.Swapped(teller, target, KINDS[gave], KINDS[got])
            self.emit(swap, (teller, target), events.Swapped(teller, target, None, None))

    def _hand_hogwash(self, target: int) -> None:
        if not self.discards[HOGWASH]:
            if self.log is not None:
                self.emit(events.Fizzled("hand-hogwash"))
            return
        card, self.held[target] = self.held[target], HOGWASH
        self.discards[HOGWASH] -= 1
        self.discards[card] += 1
        self.trail.append(trail.DISCARDS[target][card])
        self.trail.append((trail.HANDED, target, NOBODY, HOGWASH))
        if self.log is not None:
            self.emit(events.HogwashHanded(target, KINDS[card]))

    def _ask_to_exclude(self) -> bool:
        if sum(self.draw_pile) + sum(self.discards) > 1:
            self.need_card(phases.EXCLUDE)
            return False
        if self.log is not None:
            self.emit(events.Fizzled("exclude"))
        return True

    def _reveal_excluded(self) -> bool:
        if not self.excluded:
            if self.log is not None:
                self.emit(events.Fizzled("reveal"))
            return True
        teller, card = self.turn, self.excluded[-1]
        self.excluded = self.excluded[:-1]
        self.discards[card] += 1
        self.trail.append((trail.REVEALED, NOBODY, NOBODY, card))
        ways = () if card == HOGWASH else self.declarations(teller).aims[card]
        if self.log is not None:
            self.emit(events.ExcludedRevealed(teller, KINDS[card], bool(ways)))
        if ways:
            self.owner, self.tale, self.step = teller, card, 0
            self.targets = self.choices = ()
            if any(ways[0]):
                self.phase, self.waiting = phases.AIM, (teller,)
                return False
        return True

    def _aim(self, move: LiesMove) -> None:
        self.targets, self.choices, self.waiting = move.targets, move.choices, ()
        if self.log is not None:
            self.emit(events.Aimed(self.turn, KINDS[self.tale], move.targets, move.choices))
        self._carry_out_effect()

    def _copy_secret(self) -> bool:
        if self.cast[self.owner].effects[self.tale].has_choice:
            self.choices = self.choices[1:]
        self.owner, self.targets = self.targets[0], self.targets[1:]
        self.tale, self.step = SECRET, 0
        if self.log is not None:
            self.emit(events.Copied(self.turn, self.owner))
        return True

"""The moves that Sea of Lies allows, and what each does."""

from collections.abc import Sequence
from typing import Final

from deckhands.core.seats import NOBODY, WITHOUT, seats_after
from deckhands.games.sea_of_lies import effects, events, phases, trail
from deckhands.games.sea_of_lies.effects import Step
from deckhands.games.sea_of_lies.kinds import HOGWASH, KINDS, NO_CARD, SECRET
from deckhands.games.sea_of_lies.moves import (
    ANSWERS,
    CARD,
    CARDS,
    CONTESTS,
    PASSES,
    PLAYS,
    LiesMove,
    Targets,
    aims,
    parse_move,
)
from deckhands.games.sea_of_lies.position import Position
from deckhands.games.sea_of_lies.refusals import why_not
from deckhands.games.sea_of_lies.view import LiesView, view_of

_EMPTY: Final = [0] * len(KINDS)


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

    def legal_moves(self, seat: int) -> Sequence[LiesMove]:
        if seat not in self.waiting:
            return ()
        if self.phase == phases.CONTEST:
            return ANSWERS[seat]
        declarable = self.declarations(seat)
        if self.phase == phases.AIM:
            return aims(seat, declarable.aims[self.tale])
        return declarable.moves[self.held[seat]][self.drawn]

    def chance(self) -> tuple[Sequence[LiesMove], Sequence[int]]:
        return CARDS, self.draw_pile

    def advance(self, move: LiesMove) -> None:
        verb = move.verb
        if verb == PASSES:
            self._pass(move.seat)
        elif verb == CARD:
            self.draw_pile[move.card] -= 1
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
        else:
            self._aim(move.targets)

    # Taking a card

    def need_card(self, purpose: int) -> None:
        self.phase = purpose
        if self.draw_pile == _EMPTY:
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
        self.trail.append((trail.DRAWN, seat, NOBODY, card))
        if self.log is not None:
            self.emit(events.Dealt(seat, KINDS[card]), (seat,), events.Dealt(seat, None))
        if seat == self.players - 1:
            self.need_card(phases.DRAW)

    # A turn

    def _draw(self, card: int) -> None:
        teller = self.turn
        self.turns += 1
        self.drawn = card
        self.trail.append((trail.DRAWN, teller, NOBODY, card))
        self.phase, self.waiting = phases.TELL, (teller,)
        if self.log is not None:
            cover = events.TurnBegan(teller, None)
            self.emit(events.TurnBegan(teller, KINDS[card]), (teller,), cover)

    def _tell(self, move: LiesMove) -> None:
        self.played, self.tale, self.targets = move.card, move.tale, move.targets
        if self.log is not None:
            teller = self.turn
            claim = teller, KINDS[move.tale], move.targets
            self.emit(events.Told(*claim, KINDS[move.card]), (teller,), events.Told(*claim, None))
        self.phase, self.waiting = phases.CONTEST, self.contestants()
        if not self.waiting:
            self._resolve_tale(NOBODY)

    def _pass(self, seat: int) -> None:
        self.waiting = WITHOUT[self.waiting][seat]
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
        self.discards[card] += 1
        self.trail.append((trail.DISCARDED, teller, NOBODY, card))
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
            self._take_from_main_deck(self.main_deck, "main-deck")
            if self.crew[teller] >= goal:
                self._end_game()
                return

        self.owner = teller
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
        others = [seat for seat in seats_after(teller, self.players) if crew[seat] >= goal]
        winner = others[0] if others else teller
        if others and crew[teller] >= goal:
            self.second = teller
        self.phase, self.winners = phases.OVER, (winner,)
        if self.log is not None:
            second = None if self.second == NOBODY else self.second
            self.emit(events.Won(winner, crew[winner], second))

    def _end_turn(self) -> None:
        self.owner, self.targets, self.step = NOBODY, (), 0
        self.tale = self.flipped = NO_CARD
        if self.owed:
            self.turn, self.owed = self.owed[-1], self.owed[:-1]
        else:
            self.turn = self.regular = (self.regular + 1) % self.players
        self.need_card(phases.DRAW)

    # Effects

    def _carry_out_effect(self) -> None:
        """Go on with the effect at hand until it ends, or waits for a card or an aim."""
        steps = self.cast[self.owner].effects[self.tale].steps
        while self.step < len(steps):
            step = steps[self.step]
            self.step += 1
            if step.tested != NO_CARD and (self.flipped == step.tested) != step.wanted:
                continue
            if step.action <= effects.ADD_TO_MAIN_DECK:
                self._move_crew(step)
            elif self._carry_out_step(step.action):
                # A reveal or a copy begins another effect.
                steps = self.cast[self.owner].effects[self.tale].steps
            else:
                return
        if not self._someone_wins():
            self._end_turn()

    def _move_crew(self, step: Step) -> None:
        teller, action, amount = self.turn, step.action, step.amount
        if step.counted != NO_CARD:
            amount *= self.discards[step.counted] // step.per
        if action == effects.GAIN:
            self._gain(teller, amount)
        elif action == effects.STEAL:
            self._steal(self.targets[0], teller, amount, "effect")
        elif action == effects.ANOTHER_GAINS:
            self._gain(self.targets[0], amount)
        elif action == effects.LOSE:
            amount = min(amount, self.crew[teller])
            self.crew[teller] -= amount
            if self.log is not None:
                self.emit(events.CrewMoved(teller, "stock", amount, "effect"))
        elif action == effects.STEAL_FROM_MAIN_DECK:
            self._take_from_main_deck(amount, "effect")
        elif action == effects.ADD_TO_MAIN_DECK:
            self._add_to_main_deck(amount, "effect")
        else:
            for victim in self._victims(action):
                self._steal(victim, teller, amount, "effect")

    def _victims(self, action: int) -> Targets:
        if action == effects.STEAL_FROM_TWO:
            return self.targets
        rivals = seats_after(self.turn, self.players)
        if action == effects.STEAL_FROM_EACH:
            return rivals
        return (max(rivals, key=self.crew.__getitem__),)  # `max` keeps the first of equals

    def _carry_out_step(self, action: int) -> bool:
        """A step that moves no crew. False if the effect cannot go on at once."""
        if action == effects.FLIP:
            self.need_card(phases.FLIP)
            return False
        if action == effects.EXCLUDE:
            return self._ask_to_exclude()
        if action == effects.REVEAL:
            return not self._someone_wins() and self._reveal_excluded()
        if action == effects.COPY:
            return not self._someone_wins() and self._copy_secret()
        if action == effects.EXTRA_TURN:
            self._grant_extra_turn(self.turn)
        elif action == effects.ANOTHER_EXTRA_TURN:
            self._grant_extra_turn(self.targets[0])
        elif action == effects.LOOK:
            self._look_at_hand(self.targets[0])
        elif action == effects.SWAP:
            self._swap_hands(self.targets[0])
        else:
            self._hand_hogwash(self.targets[0])
        return True

    def _gain(self, seat: int, amount: int) -> None:
        self.crew[seat] += amount
        if self.log is not None:
            self.emit(events.CrewMoved("stock", seat, amount, "effect"))

    def _steal(self, victim: int, thief: int, amount: int, cause: events.Cause) -> None:
        crew = self.crew
        if amount > crew[victim]:
            amount = crew[victim]
        crew[victim] -= amount
        crew[thief] += amount
        if self.log is not None:
            self.emit(events.CrewMoved(victim, thief, amount, cause))

    def _add_to_main_deck(self, amount: int, cause: events.Cause) -> None:
        room = self.numbers.main_deck_cap - self.main_deck
        if amount > room:
            amount = room
        self.main_deck += amount
        if self.log is not None:
            self.emit(events.CrewMoved("stock", "main-deck", amount, cause))

    def _take_from_main_deck(self, amount: int, cause: events.Cause) -> None:
        if amount > self.main_deck:
            amount = self.main_deck
        self.main_deck -= amount
        self.crew[self.turn] += amount
        if self.log is not None:
            self.emit(events.CrewMoved("main-deck", self.turn, amount, cause))

    def _grant_extra_turn(self, seat: int) -> None:
        self.owed += (seat,)
        if self.log is not None:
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
        self.trail.append((trail.DISCARDED, target, NOBODY, card))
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
        takes_effect = card != HOGWASH and bool(self.declarations(teller).aims[card])
        if self.log is not None:
            self.emit(events.ExcludedRevealed(teller, KINDS[card], takes_effect))
        if takes_effect:
            self.owner, self.tale, self.targets, self.step = teller, card, (), 0
            if self.cast[teller].effects[card].targets:
                self.phase, self.waiting = phases.AIM, (teller,)
                return False
        return True

    def _aim(self, targets: Targets) -> None:
        self.targets, self.waiting = targets, ()
        if self.log is not None:
            self.emit(events.Aimed(self.turn, KINDS[self.tale], targets))
        self._carry_out_effect()

    def _copy_secret(self) -> bool:
        self.owner, self.targets = self.targets[0], self.targets[1:]
        self.tale, self.step = SECRET, 0
        if self.log is not None:
            self.emit(events.Copied(self.turn, self.owner))
        return True

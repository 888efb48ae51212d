"""The rules of Sea of Lies: which moves are legal, and what each does."""

from collections.abc import Sequence
from typing import Final

from deckhands.core.seats import LETTERS, NOBODY, ONLY, is_among, without
from deckhands.core.state import Window
from deckhands.games.sea_of_lies import by_hand, effects, events, phases, trail
from deckhands.games.sea_of_lies.effects import TELLER, Condition, Step
from deckhands.games.sea_of_lies.event_log import LoggedPosition
from deckhands.games.sea_of_lies.illegal_moves import why_not
from deckhands.games.sea_of_lies.kinds import HOGWASH, KINDS, NO_CARD, SECRET, by_name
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
from deckhands.games.sea_of_lies.view import LiesView, open_view_of, view_of
from deckhands.text.message import Text

MOST_OWED: Final = 250
"""Extra turns. Past this the oldest lapse, or a pack that grants many would slow to a halt."""


class LiesState(LoggedPosition):
    __slots__ = ()

    def position(self) -> tuple[object, ...]:
        cards = self.draw_pile, self.excluded, self.held, self.drawn, self.played, self.trail
        return self.pack, self.view(None), cards

    def parse(self, text: str) -> LiesMove:
        return parse_move(text, self.players)

    def why_not(self, move: LiesMove) -> Text:
        return why_not(self, move)

    def view(self, seat: int | None, brief: bool = False) -> LiesView:
        return view_of(self, seat, brief)

    def open_view(self) -> LiesView:
        return open_view_of(self)

    def report(self) -> dict[str, object]:
        return {
            "crew": self.crew.copy(),
            "second": [] if self.second == NOBODY else [LETTERS[self.second]],
            "main_deck": self.main_deck,
            "draw_pile": sum(self.draw_pile),
            "hands": [
                sorted(KINDS[card] for card in self.hand(seat)) for seat in range(self.players)
            ],
            "discards": by_name(self.discards),
            "excluded": [KINDS[card] for card in self.excluded],
        }

    def scores(self) -> list[int]:
        return self.crew.copy()

    def window(self) -> Window | None:
        return "contest" if self.phase == phases.CONTEST else None

    # The moves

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
            self.log_contest(move.seat)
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
        self.log_reshuffle(cards)

    def _place_card(self, card: int) -> None:
        """Any card from the draw pile but the one that begins a turn."""
        if self.burns:
            self.burns -= 1
            self.discards[card] += 1
            self.log_burn(card)
        elif self.phase == phases.DEAL:
            self._deal(card)
        elif self.phase == phases.FLIP:
            self.flipped = card
            self.discards[card] += 1
            self.log_flip(card)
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
        self.log_exclusion(card)

    def _deal(self, card: int) -> None:
        seat = self.held.index(NO_CARD)
        self.held[seat] = card
        self.trail.append(trail.DRAWS[seat][card])
        self.log_deal(seat, card)
        if seat == self.players - 1:
            self.need_card(phases.DRAW)

    # A turn

    def _draw(self, card: int) -> None:
        teller = self.turn
        self.turns += 1
        self.drawn = card
        self.trail.append(trail.DRAWS[teller][card])
        self.phase, self.waiting = phases.TELL, ONLY[teller]
        self.log_draw(card)

    def _tell(self, move: LiesMove) -> None:
        self.played, self.tale, self.targets = move.card, move.tale, move.targets
        self.choices = move.choices
        self.log_tale(move)
        self.phase, self.waiting = phases.CONTEST, self.contestants()
        if not self.waiting:
            self._resolve_tale(NOBODY)

    def _pass(self, seat: int) -> None:
        self.waiting = without(self.waiting, seat)
        self.log_pass(seat)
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
        self.log_reveal(card)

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
        self.log_win(winner)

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
            if step.condition is not None and not self._holds(step.condition):
                continue
            if step.moves_crew:
                self._move_crew(step)
            elif step.acts_on_seats:
                self._act_on_seats(step)
            elif self._carry_out_step(step):
                steps = self.steps()  # a reveal or a copy begins another effect
            else:
                return
        if not self._someone_wins():
            self._end_turn()

    def _holds(self, condition: Condition) -> bool:
        test, wanted, kind = condition
        if test == effects.LIED:
            return self.lied == wanted
        if test == effects.CONTESTED:
            return (self.contestant != NOBODY) == wanted
        return (self.flipped == kind) == wanted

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
        self.log_crew("stock", seat, amount, "effect")

    def _lose(self, seat: int, amount: int) -> None:
        amount = min(amount, self.crew[seat])
        self.crew[seat] -= amount
        self.log_crew(seat, "stock", amount, "effect")

    def _steal(self, victim: int, thief: int, amount: int, cause: events.Cause) -> None:
        crew = self.crew
        if amount > crew[victim]:
            amount = crew[victim]
        crew[victim] = crew[victim] - amount
        crew[thief] = crew[thief] + amount
        self.log_crew(victim, thief, amount, cause)

    def _add_to_main_deck(self, amount: int, cause: events.Cause) -> None:
        room = self.numbers.main_deck_cap - self.main_deck
        if amount > room:
            amount = room
        self.main_deck += amount
        self.log_crew("stock", "main-deck", amount, cause)

    def _take_from_main_deck(self, seat: int, amount: int, cause: events.Cause) -> None:
        if amount > self.main_deck:
            amount = self.main_deck
        self.main_deck -= amount
        self.crew[seat] += amount
        self.log_crew("main-deck", seat, amount, cause)

    def _grant_extra_turns(self, seats: tuple[int, ...]) -> None:
        """The last that is owed is played first, so these go round in play order."""
        self.owed = (self.owed + seats[::-1])[-MOST_OWED:]
        self.log_extra_turns(seats)

    def _look_at_hand(self, target: int) -> None:
        teller, card = self.turn, self.held[target]
        self.trail.append((trail.SEEN, target, teller, card))
        self.log_look(target, card)

    def _swap_hands(self, target: int) -> None:
        teller = self.turn
        gave, got = self.held[teller], self.held[target]
        self.held[teller], self.held[target] = got, gave
        self.trail.append((trail.SEEN, teller, target, gave))
        self.trail.append((trail.SEEN, target, teller, got))
        self.trail.append((trail.SWAPPED, teller, target, NO_CARD))
        self.log_swap(target, gave, got)

    def _hand_hogwash(self, target: int) -> None:
        if not self.discards[HOGWASH]:
            self.log_fizzle("hand-hogwash")
            return
        card, self.held[target] = self.held[target], HOGWASH
        self.discards[HOGWASH] -= 1
        self.discards[card] += 1
        self.trail.append(trail.DISCARDS[target][card])
        self.trail.append((trail.HANDED, target, NOBODY, HOGWASH))
        self.log_hogwash(target, card)

    def _ask_to_exclude(self) -> bool:
        if sum(self.draw_pile) + sum(self.discards) > 1:
            self.need_card(phases.EXCLUDE)
            return False
        self.log_fizzle("exclude")
        return True

    def _reveal_excluded(self) -> bool:
        if not self.excluded:
            self.log_fizzle("reveal")
            return True
        teller, card = self.turn, self.excluded[-1]
        self.excluded = self.excluded[:-1]
        self.discards[card] += 1
        self.trail.append((trail.REVEALED, NOBODY, NOBODY, card))
        ways = () if card == HOGWASH else self.declarations(teller).aims[card]
        self.log_excluded_reveal(card, bool(ways))
        if ways:
            self.owner, self.tale, self.step = teller, card, 0
            self.targets = self.choices = ()
            if any(ways[0]):
                self.phase, self.waiting = phases.AIM, (teller,)
                return False
        return True

    def _aim(self, move: LiesMove) -> None:
        self.targets, self.choices, self.waiting = move.targets, move.choices, ()
        self.log_aim(move)
        self._carry_out_effect()

    def _copy_secret(self) -> bool:
        if self.cast[self.owner].effects[self.tale].has_choice:
            self.choices = self.choices[1:]
        self.owner, self.targets = self.targets[0], self.targets[1:]
        self.tale, self.step = SECRET, 0
        self.log_copy()
        return True

"""The easy bot of The Sunken Crown: it prices each move in points, by rules of thumb."""

from collections.abc import Callable, Sequence
from statistics import fmean
from typing import Final, cast

from deckhands.bots.seat import Seat
from deckhands.bots.sunken_crown.endgame import is_in_reach, sure_win
from deckhands.core.moves import NOTHING, Move
from deckhands.core.rng import Rng
from deckhands.games.sunken_crown import effects, moves, phases
from deckhands.games.sunken_crown.cards import BOON, CARRY, NO_CARD, SUNSET, YIKES, Card, CrownPack
from deckhands.games.sunken_crown.challenge import ATTACKER, DEFENDER, attack_odds, attacker_wins
from deckhands.games.sunken_crown.moves import NONE, CrownMove
from deckhands.games.sunken_crown.rules import CrownState
from deckhands.games.sunken_crown.sampling import sample
from deckhands.games.sunken_crown.view import CrownView

_DECISIVE: Final = 1e12  # above any price in points
_FREE: Final = 1e9  # a free move that helps comes before any action
_NEVER: Final = -1e15
_IN_HAND: Final = 0.6  # what a point in the hand is worth, with a long way to go


class EasyBot:
    def choose(self, seat: Seat, moves: Sequence[Move]) -> Move:
        if len(moves) == 1:
            return moves[0]
        view, pack = cast(CrownView, seat.view()), cast(CrownPack, seat.pack)
        # Only for its public facts and the tops that this seat saw: the others are never read.
        state = sample(pack, view, seat.rng)
        win = sure_win(state, seat.number) if is_in_reach(state, seat.number) else None
        return win or max(moves, key=_Decision(state, view, seat.rng).price)


class _Decision:
    """Prices the moves of one decision, relative to doing nothing, which is worth 0."""

    def __init__(self, state: CrownState, view: CrownView, rng: Rng) -> None:
        assert view.seat is not None
        pack = state.pack
        self._state, self._me, self._rng = state, view.seat, rng
        self._cards = pack.cards
        self._hand = [pack.cards[card] for card in state.hands[self._me]]
        self._tops = [pack[island.top] if island.top else None for island in view.islands]
        self._unseen = [
            (pack[card], left)
            for card, count in view.unseen.items()
            if (left := count - sum(island.top == card for island in view.islands))
        ]
        self._unseen_total = sum(count for _, count in self._unseen)
        sunsets = sum(count for card, count in view.unseen.items() if pack[card].kind == SUNSET)
        days_left = view.last_sunset - view.sunsets
        flips_left = days_left * (sum(view.unseen.values()) + 1) / (sunsets + 1)
        self._last_day = days_left == 1
        self._rounds_left = flips_left / (2.5 * len(view.seats))
        self._in_hand = _IN_HAND * min(1.0, self._rounds_left / 3) * (0.75 if self._last_day else 1)
        self._per_flip: dict[int, float] = {}

    def price(self, move: Move) -> float:
        if move is NOTHING:
            return 0.0
        own = cast(CrownMove, move)
        pricers: dict[int, Callable[[CrownMove], float]] = {
            moves.EXPLORES: self._explore,
            moves.FLIPS: self._flip,
            moves.STOPS: self._stop,
            moves.HIRES: self._hire,
            moves.PAYS: self._pay,
            moves.ROBS: self._rob,
            moves.STOWS: self._stow,
            moves.EQUIPS: self._equip,
            moves.PLAYS: self._boon,
        }
        return pricers[own.verb](own) if own.verb in pricers else 0.0

    def _ends_the_game(self, island: int) -> bool:
        top = self._tops[island]
        if not self._last_day or not self._state.islands[island]:
            return False
        return top.kind == SUNSET if top else all(card.kind == SUNSET for card, _ in self._unseen)

    # Exploring

    def _meeting(self, card: Card, place: int) -> float:
        """What flipping this card is worth to the member at `place`."""
        if card.kind in (CARRY, BOON):
            return (card.value + 0.5) * self._in_hand + 0.1
        if card.kind == YIKES:
            numbers = self._state.numbers
            lose = attack_odds(card.skill, self._state.skill(self._me, place), numbers.die)
            at_risk = self._hand_mean(self._me) * min(numbers.yikes_takes, len(self._hand))
            prize = card.skill + numbers.yikes_bonus / 5
            return (1 - lose) * prize - lose * at_risk * self._in_hand
        if card.kind == SUNSET and self._last_day:
            scores = self._state.scores()
            return 10.0 if scores.pop(self._me) > max(scores) else -10.0
        return 0.0

    def _blind_flip(self, place: int) -> float:
        if place not in self._per_flip:
            total = sum(self._meeting(card, place) * count for card, count in self._unseen)
            self._per_flip[place] = total / max(1, self._unseen_total)
        return self._per_flip[place]

    def _next_flip(self, island: int, place: int) -> float:
        if self._ends_the_game(island):
            scores = self._state.scores()
            return _DECISIVE if scores.pop(self._me) >= max(scores) else -_DECISIVE
        top = self._tops[island]
        return self._meeting(top, place) if top else self._blind_flip(place)

    def _flips(self, draw: int) -> float:
        """How many cards an explore can expect, since a yikes or a sunset ends it."""
        ends = sum(count for card, count in self._unseen if card.kind in (YIKES, SUNSET))
        goes_on = 1 - ends / max(1, self._unseen_total)
        return sum(goes_on**flip for flip in range(min(draw, 20)))

    def _explore(self, move: CrownMove) -> float:
        if lair := self._state.lairs[move.island]:
            return self._enter_lair(lair, move.actor)
        draw = min(self._state.draw(self._me, move.actor), self._state.islands[move.island])
        later = (self._flips(draw) - 1) * max(0.0, self._blind_flip(move.actor))
        return self._next_flip(move.island, move.actor) + later + self._rng.fraction() / 100

    def _enter_lair(self, lair: tuple[int, ...], place: int) -> float:
        state, yikes = self._state, self._cards[lair[0]]
        lose = attack_odds(yikes.skill, state.skill(self._me, place), state.numbers.die)
        return self._meeting(yikes, place) + (1 - lose) * state.points([*lair[1:]]) * self._in_hand

    def _stop(self, move: CrownMove) -> float:
        state = self._state
        if not state.stows_on_stop:
            return 0.0
        return self._best_cards(state.left) * (0.9 - self._in_hand) / 2  # they can be stowed later

    def _flip(self, move: CrownMove) -> float:
        return self._next_flip(self._state.island, self._state.actor)

    # Hiring

    def _strength(self, draw: int, skill: int) -> float:
        """Roughly the points that a member brings in each turn."""
        return 0.45 * self._flips(max(1, draw)) + 0.2 * min(max(0, skill), self._state.numbers.die)

    def _hire(self, move: CrownMove) -> float:
        crew, state = self._cards[move.card], self._state
        gain = self._strength(crew.draw, crew.skill) + 0.5
        if move.place != NONE:
            place = move.place
            gain -= self._strength(state.draw(self._me, place), state.skill(self._me, place)) + 0.5
        return gain * (self._rounds_left - 1) - (crew.value + 1) * max(0.5, self._in_hand)

    def _pay(self, move: CrownMove) -> float:
        """Pay as little as can be in all, looking one card further."""
        value, due = self._cards[move.card].value, self._state.due
        others = [card.value for card in self._hand]
        others.remove(value)
        enough = [value + other for other in (0, *others) if value + other >= due]
        return -_FREE if value == 0 else -min(enough, default=due + 1.5) + value / _FREE

    # Loot

    def _hand_mean(self, seat: int) -> float:
        hand = self._state.hands[seat]
        return fmean(self._cards[card].value for card in hand) if hand else 0.0

    def _best_cards(self, count: int) -> int:
        return sum(sorted((card.value for card in self._hand), reverse=True)[:count])

    def _rob(self, move: CrownMove) -> float:
        state, rival = self._state, move.rival
        defence = state.skill(rival, state.defender(rival, move.place))
        odds = attack_odds(state.skill(self._me, move.actor), defence, state.numbers.die)
        harm = 1 / (state.players - 1)
        if state.numbers.plunder:
            return odds * state.points(state.loot_of(rival, move.place)) * (1 + harm)
        if move.place == NONE:
            return odds * self._hand_mean(rival) * self._in_hand * (1 + harm)
        return odds * self._cards[state.carried[rival][move.place]].value * (self._in_hand + harm)

    def _stow(self, move: CrownMove) -> float:
        card = self._cards[move.card]
        if move.actor == NONE:
            return card.value - (1.5 if card.kind == BOON and not self._last_day else 0)
        haul = self._best_cards(self._state.draw(self._me, move.actor))
        return haul * (0.9 - self._in_hand) + card.value / 1000

    def _equip(self, move: CrownMove) -> float:
        member = self._cards[self._state.members[self._me][move.place]]

        def worth(card: int) -> float:
            carry = self._cards[card]
            strength = self._strength(member.draw + carry.draw, member.skill + carry.skill)
            extra = strength - self._strength(member.draw, member.skill)
            return carry.value + extra * min(self._rounds_left, 4)

        held = self._state.carried[self._me][move.place]
        gain = worth(move.card) - (0 if held == NO_CARD else worth(held))
        return _FREE + gain if gain > 0 else _NEVER

    # Boons

    def _boon(self, move: CrownMove) -> float:
        boon, state = self._cards[move.card], self._state
        if boon.is_challenge_boon:
            return self._challenge_boon(boon, move.side)
        if boon.effect == effects.STOW:
            gain = self._cards[move.stowed].value * (1 - self._in_hand) - boon.value * self._in_hand
        elif boon.effect == effects.TAKE:
            gain = self._hand_mean(move.rival) - boon.value - 0.5
        elif state.phase != phases.ACT or state.turn != self._me:
            return _NEVER
        elif boon.effect == effects.READY:
            gain = len(state.spent) == len(state.members[self._me])
        else:
            gain = not state.spent and not any(self._tops)
        return _FREE / 2 + gain if gain > 0 else _NEVER

    def _challenge_boon(self, boon: Card, side: int) -> float:
        """Worth playing only to turn round a challenge that this seat is losing."""
        state, challenge = self._state, self._state.challenge
        assert challenge is not None
        if self._me not in (challenge.seat, state.turn):
            return _NEVER
        mine = DEFENDER if self._me == challenge.seat else ATTACKER

        def winning(changed: int, by: int) -> bool:
            totals = [challenge.total(ATTACKER), challenge.total(DEFENDER)]
            totals[changed] += by
            return attacker_wins(*totals) == (mine == ATTACKER)

        if winning(mine, 0):
            return _NEVER
        if boon.effect == effects.ADD:
            in_hand = sum(card.amount for card in self._hand if card.effect == effects.ADD)
            chance = 1.0 if winning(side, boon.amount) else 0.5 * winning(side, in_hand)
        elif boon.effect == effects.REROLL:
            faces = range(1, state.numbers.die + 1)
            chance = fmean(winning(side, face - challenge.dice[side]) for face in faces)
        else:
            chance = 0.6 * (mine == DEFENDER)
        return chance * self._stakes() - boon.value * self._in_hand - 0.1

    def _stakes(self) -> float:
        state, challenge = self._state, self._state.challenge
        assert challenge is not None
        if challenge.for_carry and state.numbers.plunder:
            return state.points(state.loot_of(challenge.seat, challenge.place))
        if challenge.for_carry:
            return self._cards[state.carried[challenge.seat][challenge.place]].value
        loss = self._hand_mean(challenge.seat)
        if state.attacking_seat() is not None:
            return loss
        taken = min(state.numbers.yikes_takes, len(self._hand))
        return challenge.skills[ATTACKER] + loss * taken * self._in_hand

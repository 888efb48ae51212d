"""The easy bot of The Sunken Crown: it prices each move in points, by rules of thumb."""

from collections.abc import Callable, Sequence
from typing import Final, cast

from deckhands.bots.seat import Seat
from deckhands.bots.sunken_crown.appraisal import Appraisal
from deckhands.bots.sunken_crown.endgame import is_in_reach, sure_win
from deckhands.bots.sunken_crown.odds import card_values
from deckhands.core.moves import NOTHING, Move
from deckhands.core.rng import Rng
from deckhands.games.sunken_crown import moves
from deckhands.games.sunken_crown.aims import is_bystander
from deckhands.games.sunken_crown.cards import BOON, NO_CARD, SUNSET
from deckhands.games.sunken_crown.challenge import attack_odds
from deckhands.games.sunken_crown.moves import NONE, CrownMove
from deckhands.games.sunken_crown.rules import CrownState

_DECISIVE: Final = 1e12  # above any price in points
_FREE: Final = 1e9  # a free move that helps comes before any action
_NEVER: Final = -1e15
_TRIFLE: Final = 0.1


class EasyBot:
    def choose(self, seat: Seat, moves: Sequence[Move]) -> Move:
        if len(moves) == 1:
            return moves[0]
        state: CrownState = seat.glance()
        win = sure_win(state, seat.number) if is_in_reach(state, seat.number) else None
        return win or max(moves, key=_Decision(state, seat.number, seat.rng).price)


class _Decision:
    """Prices the moves of one decision, relative to doing nothing, which is worth 0."""

    def __init__(self, state: CrownState, me: int, rng: Rng) -> None:
        self._state, self._me, self._rng = state, me, rng
        self._cards, self._values = state.cards, card_values(state.pack)
        self._hand = [state.cards[card] for card in state.hands[me]]
        self._appraisal = appraisal = Appraisal(state, me)
        self._in_hand, self._rounds_left = appraisal.in_hand, appraisal.rounds_left

    def price(self, move: Move) -> float:
        if move is NOTHING:
            return 0.0
        own = cast(CrownMove, move)
        if self._state.resolving is not None:
            return self._appraisal.choice(own)
        pricers: dict[int, Callable[[CrownMove], float]] = {
            moves.EXPLORES: self._explore,
            moves.FLIPS: self._flip,
            moves.STOPS: self._stop,
            moves.HIRES: self._hire,
            moves.PAYS: self._pay,
            moves.ROBS: self._rob,
            moves.STOWS: self._stow,
            moves.EQUIPS: self._equip,
            moves.PLAYS: self._play,
            moves.USES: self._play,
        }
        return pricers[own.verb](own) if own.verb in pricers else 0.0

    # Exploring

    def _ends_the_game(self, island: int) -> bool:
        top = self._appraisal.top_of(island)
        if not self._appraisal.is_last_day or not self._state.islands[island]:
            return False
        return self._appraisal.is_only_sunsets() if top is None else top.kind == SUNSET

    def _next_flip(self, island: int, place: int) -> float:
        if self._ends_the_game(island):
            scores = self._state.scores()
            return _DECISIVE if scores.pop(self._me) >= max(scores) else -_DECISIVE
        return self._appraisal.next_flip(island, place)

    def _explore(self, move: CrownMove) -> float:
        if lair := self._state.lairs[move.island]:
            return self._enter_lair(lair, move.actor)
        draw = min(self._state.draw(self._me, move.actor), self._state.islands[move.island])
        later = (self._appraisal.flips(draw) - 1) * max(0.0, self._appraisal.blind_flip(move.actor))
        return self._next_flip(move.island, move.actor) + later + self._rng.fraction() / 100

    def _enter_lair(self, lair: tuple[int, ...], place: int) -> float:
        state, yikes = self._state, self._cards[lair[0]]
        lose = attack_odds(yikes.skill, state.defence(self._me, place), state.numbers.die)
        return (
            self._appraisal.meeting(yikes, place)
            + (1 - lose) * state.points([*lair[1:]]) * self._in_hand
        )

    def _stop(self, move: CrownMove) -> float:
        state = self._state
        if not state.stows_on_stop:
            return 0.0
        return (
            self._best_cards(state.unused_flips) * (0.9 - self._in_hand) / 2
        )  # they can be stowed later

    def _flip(self, move: CrownMove) -> float:
        return self._next_flip(self._state.island, self._state.actor)

    # Hiring

    def _strength(self, draw: int, skill: int) -> float:
        """Roughly the points that a member brings in each turn."""
        flips = self._appraisal.flips(max(1, draw))
        return 0.45 * flips + 0.2 * min(skill, self._state.numbers.die)

    def _hire(self, move: CrownMove) -> float:
        crew, state = self._cards[move.card], self._state
        gain = self._strength(self._values.draw[move.card], self._values.skill[move.card]) + 0.5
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

    def _best_cards(self, count: int) -> int:
        return sum(sorted((card.value for card in self._hand), reverse=True)[:count])

    def _rob(self, move: CrownMove) -> float:
        state, rival = self._state, move.rival
        attack, defence = state.robbery(move.actor, rival, move.place)
        odds = attack_odds(attack, defence, state.numbers.die)
        harm = 1 / (state.players - 1)
        if state.numbers.plunder:
            return odds * state.points(state.loot_of(rival, move.place)) * (1 + harm)
        if move.place == NONE:
            return odds * self._appraisal.hand_mean(rival) * self._in_hand * (1 + harm)
        return odds * self._cards[state.carried[rival][move.place]].value * (self._in_hand + harm)

    def _stow(self, move: CrownMove) -> float:
        card = self._cards[move.card]
        if move.actor == NONE:
            return card.value - (
                1.5 if card.kind == BOON and not self._appraisal.is_last_day else 0
            )
        haul = self._best_cards(self._state.draw(self._me, move.actor))
        return haul * (0.9 - self._in_hand) + card.value / 1000

    def _equip(self, move: CrownMove) -> float:
        member = self._cards[self._state.members[self._me][move.place]]

        def worth(card: int) -> float:
            draw, skill = self._values.draw[card], self._cards[card].skill
            power = self._values.skill[card] - skill  # which, unlike Skill, can cost without limit
            strength = self._strength(member.draw + draw, max(0, member.skill + skill) + power)
            extra = strength - self._strength(member.draw, max(0, member.skill))
            return self._cards[card].value + extra * min(self._rounds_left, 4)

        held = self._state.carried[self._me][move.place]
        gain = worth(move.card) - (0 if held == NO_CARD else worth(held))
        return _FREE + gain if gain > 0 else _NEVER

    def _play(self, move: CrownMove) -> float:
        """It keeps out of other seats' challenges."""
        if is_bystander(self._state, self._me):
            return _NEVER
        gain = self._appraisal.gain(move) - self._appraisal.cost(move) - _TRIFLE
        return _FREE / 2 + gain if gain > 0 else _NEVER

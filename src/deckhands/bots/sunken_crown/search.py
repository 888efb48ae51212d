"""The hard bot's rollouts: each move is played to the turn's end many times, with the same luck."""

from typing import Final

import numpy as np

from deckhands.bots.network import LEAD, WIN, Array, Network
from deckhands.bots.sunken_crown.features import CrownFeatures
from deckhands.core.moves import NOTHING, Move
from deckhands.core.rng import Rng
from deckhands.games.sunken_crown import phases
from deckhands.games.sunken_crown.cards import NO_CARD
from deckhands.games.sunken_crown.moves import CrownMove
from deckhands.games.sunken_crown.rules import CrownState

_STEPS_TO_A_LOOK: Final = 10  # steps of the rules that cost as much as evaluating a position
_MOVES_TO_A_LOOK: Final = 100  # only a vast hand has so many
_LONGEST_LINE: Final = 60  # steps, after which a position is valued as it stands


class Luck:
    """Stratified random numbers for a set of rollouts (`lines`), the same for every move tried.

    Dice, flips and picks from a hand each have their own, so rollouts stay alike as they diverge.
    """

    def __init__(self, lines: int, rng: Rng) -> None:
        self.lines, self._rng = lines, rng
        self._spreads: dict[tuple[int, int], list[float]] = {}

    def fraction(self, line: int, source: int, draw: int) -> float:
        if (source, draw) not in self._spreads:
            shift, lines = self._rng.fraction(), self.lines
            self._spreads[source, draw] = self._rng.shuffled(
                (at + shift) / lines for at in range(lines)
            )
        return self._spreads[source, draw][line]


class Search:
    """Runs one decision's rollouts. After the first move, every seat plays as the normal bot."""

    def __init__(self, state: CrownState, me: int, network: Network) -> None:
        self.work = 0.0  # in evaluations of a position
        self._root, self._me, self._network = _forgetting_guesses(state, me), me, network
        self._features = CrownFeatures(state, proves=False)
        self._moves: dict[object, CrownMove] = {}
        self._values: dict[object, Array] = {}

    def outcomes(self, move: Move, luck: Luck) -> Array:
        """For each rollout, the chance of winning and the lead to expect."""
        ends = [self._line(move, luck, line) for line in range(luck.lines)]
        keys = list(map(_key, ends))
        new = {key: end for key, end in zip(keys, ends, strict=True) if key not in self._values}
        if new:
            self.work += len(new) / 2
            values = self._network.values(
                [self._features.context(end, self._me) for end in new.values()]
            )
            for value, end in zip(values, new.values(), strict=True):
                if end.winners:
                    value[WIN] = (self._me in end.winners) / len(end.winners)
                    value[LEAD] = self._features.lead(end, self._me)
            self._values.update(zip(new, values, strict=True))
        return np.array([self._values[key] for key in keys])

    def _line(self, move: Move, luck: Luck, line: int) -> CrownState:
        state, turns, draws = self._root.copy(), self._root.turns, [0] * len(phases.NAMES)
        if move is not NOTHING:
            assert isinstance(move, CrownMove)
            state.advance(move)
        for step in range(_LONGEST_LINE * 2):
            if state.winners or state.turns > turns or (state.waiting and step > _LONGEST_LINE):
                break
            if state.waiting:
                state.advance(state.bots_move or self._usual_move(state))
            else:
                draws[state.phase] += 1
                state.advance(
                    _by_chance(state, luck.fraction(line, state.phase, draws[state.phase]))
                )
        self.work += (step + 2) / _STEPS_TO_A_LOOK
        return state

    def _usual_move(self, state: CrownState) -> CrownMove:
        seat = state.waiting[0]
        moves = state.legal_moves(seat)
        if len(moves) == 1:
            return moves[0]
        key = _key(state)
        if key not in self._moves:
            options = self._features.options(state, seat, moves)
            self.work += len(moves) // _MOVES_TO_A_LOOK
            best = 0
            if len(options) > 1:
                self.work += 1
                best = int(
                    self._network.scores(self._features.context(state, seat), options).argmax()
                )
            self._moves[key] = moves[moves.index(options[best][0])]
        return self._moves[key]


def _forgetting_guesses(state: CrownState, me: int) -> CrownState:
    """The tops that only rivals have seen go back among the unknown cards."""
    state = state.copy()
    for island, top in enumerate(state.tops):
        if top != NO_CARD and me not in state.lookers[island]:
            state.unfixed[top] += 1
            state.tops[island], state.lookers[island] = NO_CARD, ()
    return state


def _by_chance(state: CrownState, fraction: float) -> CrownMove:
    outcomes, weights = state.chance()
    mark = int(fraction * sum(weights))
    for outcome, weight in zip(outcomes, weights, strict=True):
        mark -= weight
        if mark < 0:
            return outcome
    raise AssertionError("a fraction is below 1")


def _key(state: CrownState) -> object:
    """Equal for two positions of one turn that have the same moves and are worth about the same."""
    turn, challenge, now = state.turn, state.challenge, state.resolving
    return (
        *(state.phase, state.waiting, turn, state.actor, state.island, state.left, state.spent),
        *(state.equipped, state.recruit, state.replacing, state.due, state.sunsets, state.tide),
        *map(tuple, (*state.hands, *state.boats, *state.carried, state.members[turn])),
        *map(tuple, (state.centre, state.newcomers, state.tops)),
        *state.lookers,
        *state.lairs,
        tuple(map(bool, state.islands)),
        challenge and (challenge.cards, challenge.seat, challenge.place, challenge.for_carry),
        challenge and (*challenge.dice, *challenge.boons, challenge.skills),
        *(state.extra, state.tired, state.used, state.powers),
        now and (now.card, now.option, now.at, now.done, now.islands),
    )

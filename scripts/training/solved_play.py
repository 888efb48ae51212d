"""Trains the Sea of Lies networks to imitate the solver.

Each turn is solved over the current values. What the solution is worth teaches the values, and its
mix of moves teaches the policy, both with far less noise than wins and losses would.
"""

from collections.abc import Callable
from itertools import product

import numpy as np

from deckhands.bots.features import AnyFeatures, MoveFeatures
from deckhands.bots.network import WIN, Array, Network, bounded, drawn
from deckhands.bots.sea_of_lies.features import LiesFeatures
from deckhands.bots.sea_of_lies.hard import WeighedMoves, weigh_aims, weigh_answers, weigh_tales
from deckhands.bots.sea_of_lies.opponent_model import HandBeliefs
from deckhands.bots.sea_of_lies.solver import Solution, turn_of
from deckhands.core.match import Match
from deckhands.core.moves import Move
from deckhands.core.rng import Rng
from deckhands.core.turn_order import settle
from deckhands.games.sea_of_lies import phases
from deckhands.games.sea_of_lies.kinds import KINDS
from deckhands.games.sea_of_lies.moves import LiesMove
from deckhands.games.sea_of_lies.rules import LiesState
from deckhands.learning.learner import Batch, Teacher, batch_of

_TURN_LIMIT = 80
_TRACE = 0.7  # how much of each later surprise counts towards a value
_STRAYING = 0.1  # the share of moves made at random, so that odd positions are learned too
_OTHER_WORLDS = 3  # for each real decision: with other cards in hand, from the same solution
_USUAL_COST = 0.02


class _Game:
    def __init__(self, match: Match, network: Network, rng: Rng) -> None:
        assert isinstance(match.state, LiesState)
        self.decisions: list[tuple[list[float], list[MoveFeatures], Array]] = []
        self.features = LiesFeatures(match.state)
        self._match, self._state, self._network, self._rng = match, match.state, network, rng
        self._public = HandBeliefs(len(match.seats))
        self._read = 0

    def solve(self) -> Solution:
        news, state = self._match.all_events(self._read), self._state
        self._read += len(news)
        self._public.take_note(news, state)
        return Solution(turn_of(state, self._public.beliefs, None, self._network))

    def play_turn(self, solution: Solution) -> None:
        match, state, turns = self._match, self._state, self._state.turns
        while not match.over and state.turns == turns:
            if state.bots_move:
                match.advance(state.bots_move)
                continue
            for move in settle([self._move(seat, solution) for seat in state.waiting], self._rng):
                match.advance(move)

    def _move(self, seat: int, solution: Solution) -> LiesMove:
        state, rng = self._state, self._rng
        for _ in range(_OTHER_WORLDS if state.phase == phases.TELL else 1):
            self._study(self._other_world(seat, solution), seat, solution)
        choice = self._study(state, seat, solution)
        if rng.fraction() < _STRAYING:
            return rng.choice(choice.moves)
        return choice.moves[drawn(choice.shares, rng.fraction())]

    def _other_world(self, seat: int, solution: Solution) -> LiesState:
        world, rng = self._state.copy(), self._rng
        unseen = [world.numbers.copies - count for count in world.discards]
        world.trail, world.held[seat] = [], rng.weighted(unseen)
        if world.phase == phases.TELL:
            unseen[world.held[seat]] -= 1
            world.drawn = rng.weighted(unseen)
        elif world.phase == phases.CONTEST:
            world.tale, (world.choices, world.targets) = rng.choice(solution.turn.claims)
        return world

    def _study(self, state: LiesState, seat: int, solution: Solution) -> WeighedMoves:
        """Each option is marked with its share, and with what it costs."""
        known = self._public.with_sightings(state.known_to(seat), seat)
        if state.phase == phases.AIM:
            choice = weigh_aims(state, None, self._network)
        elif state.phase == phases.TELL:
            choice = weigh_tales(state, solution, known)
        else:
            choice = weigh_answers(state, seat, solution, known)
        options = self.features.options(state, seat, choice.moves)
        places: dict[Move, int] = {move: at for at, move in enumerate(choice.moves)}
        if len(options) > 1 and all(move in places for move, _, _ in options):
            rows = [places[move] for move, _, _ in options]
            marks = np.stack([choice.shares, choice.worths.max() - choice.worths], axis=1)[rows]
            if (kept := marks[:, 0].sum()) > 0.1:  # the rest went to moves that look the same
                marks[:, 0] /= kept
                self.decisions.append((self.features.context(state, seat), options, marks))
        return choice


def _worth(state: LiesState, solution: Solution) -> Array:
    """Each seat's chance of winning, with the cards that are held, before the teller's draw."""
    turn, teller, held, seats = solution.turn, state.turn, state.held, range(state.players)
    doubts = solution.doubts[:, range(len(turn.rivals)), [held[at] for at in turn.rivals]]
    stakes = np.einsum("da,dpask->dpsk", turn.game.who_contests(doubts), turn.payoffs)
    pile = [count + (kind == state.drawn) for kind, count in enumerate(state.draw_pile)]
    worth = np.zeros(state.players, np.float32)
    for card, is_played in product(range(len(KINDS)), (True, False)):
        if is_played or card != held[teller]:
            played, kept = (card, held[teller]) if is_played else (held[teller], card)
            after = stakes[:, played, seats, [kept if at == teller else held[at] for at in seats]]
            worth += pile[card] / sum(pile) * solution.tells[:, played, kept] @ after
    return worth


def play(match: Match, _: AnyFeatures, network: Network, rng: Rng) -> Batch:
    game, state = _Game(match, network, rng), match.state
    assert isinstance(state, LiesState)
    positions, worths = [], []
    while not match.over and state.turns < _TURN_LIMIT:
        solution = game.solve()
        positions += [game.features.context(state, seat) for seat in range(state.players)]
        worths.append(_worth(state, solution))
        game.play_turn(solution)
    values = network.values(positions)[:, WIN].reshape(-1, state.players)
    surprises = np.array(worths) - values
    for turn in range(len(surprises) - 2, -1, -1):
        surprises[turn] += _TRACE * surprises[turn + 1]
    chances = (values + surprises).clip(0, 1).ravel()
    return batch_of(bounded(positions), np.stack([chances, 0 * chances], axis=1), game.decisions)


def teacher(thrift: float) -> Teacher:
    """The imitation gradient. `thrift` makes a small network's unavoidable mistakes cheap ones."""

    def gradient(odds: Array, marks: Array, total: Callable[[Array], Array]) -> Array:
        shares, costs = marks[:, 0], np.minimum(marks[:, 1] / _USUAL_COST, 10)
        return np.asarray(odds - shares + thrift * odds * (costs - total(odds * costs)))

    return gradient

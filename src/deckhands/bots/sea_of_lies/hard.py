"""The hard bot of Sea of Lies, which chooses when to bluff and when to contest.

It solves the turn against what it expects of its rivals, from what the whole table can see. Then it
leans towards the best reply for anything more that it knows.
"""

from collections.abc import Sequence
from typing import Final, NamedTuple

import numpy as np

from deckhands.bots.network import Array, Network, drawn, shipped
from deckhands.bots.sea_of_lies.evaluation import Lookahead, likely_aims
from deckhands.bots.sea_of_lies.expectations import solution_for
from deckhands.bots.sea_of_lies.opponent_model import Belief, Habit, HandBeliefs, Tallies
from deckhands.bots.sea_of_lies.payoffs import chances
from deckhands.bots.sea_of_lies.solver import Solution, odds_of_cards, turn_of
from deckhands.bots.seat import Seat
from deckhands.core.moves import Move
from deckhands.games.sea_of_lies import phases
from deckhands.games.sea_of_lies.moves import ANSWERS, LiesMove, aims, tell
from deckhands.games.sea_of_lies.rules import LiesState

_KEEN: Final = 0.003  # a gain in the chance of winning that is worth leaning all the way for

_PASS_OR_CONTEST: Final = np.array([0, 1], np.float32)


class WeighedMoves(NamedTuple):
    """Some moves, with how often to make each, and the chance of winning that each leads to."""

    moves: Sequence[LiesMove]
    shares: Array
    worths: Array  # only their differences count
    risks: Sequence[float] = ()  # that each tale is contested; or that the one at hand is a lie
    habit: Habit = Habit()  # of its teller


class HardBot:
    def __init__(self, reads_people: bool = True) -> None:
        self._reads_people = reads_people
        self._memory: Memory | None = None

    def choose(self, seat: Seat, moves: Sequence[Move]) -> Move:
        if len(moves) == 1:
            return moves[0]
        choice = self.weigh(seat)
        return choice.moves[drawn(choice.shares, seat.rng.fraction())]

    def weigh(self, seat: Seat, also: LiesMove | None = None) -> WeighedMoves:
        """The moves that are worth considering, and `also`."""
        state: LiesState = seat.glance()
        if state.phase == phases.AIM:
            return weigh_aims(state, also, shipped(__package__))
        me, memory = seat.number, self._memory or Memory(seat)
        self._memory = memory.catch_up(seat, state)
        is_asked = state.phase == phases.CONTEST
        told = state if is_asked else also
        claim = None if told is None else (told.tale, (told.choices, told.targets))
        turn = turn_of(state, memory.hands.beliefs, claim, shipped(__package__))
        habits = memory.tallies.habits() if self._reads_people else None
        solution = solution_for(turn, me, habits)
        known = memory.hands.with_sightings(state.known_to(me), me)
        if not is_asked:
            return weigh_tales(state, solution, known)
        habit = habits[state.turn].lying if habits else Habit()
        return weigh_answers(state, me, solution, known)._replace(habit=habit)


class Memory:
    """The hard bot's beliefs and tallies, from public events only, so a new bot can catch up."""

    def __init__(self, seat: Seat) -> None:
        self.hands, self.tallies = HandBeliefs(len(seat.reputations)), Tallies(seat.reputations)
        self._read = 0

    def catch_up(self, seat: Seat, state: LiesState) -> "Memory":
        news = seat.events(self._read)
        self._read += len(news)
        self.hands.take_note(news, state)
        self.tallies.take_note(news)
        return self


def weigh_tales(
    state: LiesState, solution: Solution, known: Sequence[Belief] | None
) -> WeighedMoves:
    """`known` is the seat's beliefs about the hands, if it has seen more than the table."""
    turn, me = solution.turn, state.turn
    low, high = sorted((state.held[me], state.drawn))
    played, kept = zip(*{low: high, high: low}.items(), strict=True)
    shares, worths = (one[:, played, kept].ravel() for one in (solution.tells, solution.worths))
    deals = turn.deals if known is None else turn.dealt(known)
    if known is not None:
        before, worths = worths, turn.game.worths(solution.doubts, deals)[:, played, kept].ravel()
        shares = _lean_to_best(shares, before, worths)
    cards = deals[low, high] / deals[low, high].sum(1, keepdims=True)
    risks = (1 - (1 - (solution.likely.doubts * cards).sum(2)).prod(1)).repeat(len(played))
    moves = [tell(me, card, *claim) for claim in turn.claims for card in played]
    return WeighedMoves(moves, shares, worths, risks.tolist())


def weigh_answers(
    state: LiesState, me: int, solution: Solution, known: Sequence[Belief] | None
) -> WeighedMoves:
    """It also allows for the rivals who have passed."""
    turn, claim = solution.turn, (state.tale, (state.choices, state.targets))
    own = turn.claims.index(claim), turn.rivals.index(me), state.held[me]
    shares = np.array([1 - solution.doubts[own], solution.doubts[own]])
    worths = solution.gains[own] * _PASS_OR_CONTEST
    deals = turn.deals if known is None else turn.dealt(known)
    may_contest = np.array([rival in state.waiting for rival in turn.rivals], np.float32)[:, None]
    if known is not None or not may_contest.all():
        gains = solution.gains_if(deals, may_contest)
        before, worths = worths, gains[own] * _PASS_OR_CONTEST
        shares = _lean_to_best(shares, before, worths)
    lie = 1 - float(odds_of_cards(solution.likely.tells, deals)[own][state.tale])
    return WeighedMoves(ANSWERS[me], shares, worths, [lie])


def weigh_aims(state: LiesState, also: LiesMove | None, network: Network) -> WeighedMoves:
    """Weighs the ways to aim a revealed tale, which nobody can contest."""
    me, lookahead = state.turn, Lookahead(state)
    ways = (*likely_aims(state, state.tale), *([(also.choices, also.targets)] if also else []))
    endings = [lookahead.endings(state.tale, state.tale, aim) for aim in ways]
    worths = chances(lookahead, endings, network)[:, me, state.held[me]]
    return WeighedMoves(aims(me, ways), _all_on_the_best(worths), worths)


def _lean_to_best(shares: Array, before: Array, worths: Array) -> Array:
    """Moves the shares towards the best move, as far as that has gained on them since `before`."""
    towards = _all_on_the_best(worths) - shares
    gained = float(towards @ worths) - max(0.0, float(towards @ before))
    return shares + min(max(0.0, gained / _KEEN), 1.0) * towards


def _all_on_the_best(worths: Array) -> Array:
    return np.asarray(np.eye(len(worths), dtype=np.float32)[worths.argmax()])

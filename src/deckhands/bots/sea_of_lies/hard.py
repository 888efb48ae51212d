"""The hard bot of Sea of Lies, which chooses when to bluff and when to contest.

It starts from the solver's way to play the turn. Then it leans towards the best reply: freely for
what it knows of the cards, and within a bound for what it expects of its rivals.
"""

from collections.abc import Mapping, Sequence
from typing import Final, NamedTuple

import numpy as np

from deckhands.bots.network import Array, Network, drawn, shipped
from deckhands.bots.sea_of_lies.evaluation import Lookahead, likely_aims
from deckhands.bots.sea_of_lies.opponent_model import Belief, Habit, Habits, HandBeliefs, Tallies
from deckhands.bots.sea_of_lies.payoffs import chances
from deckhands.bots.sea_of_lies.solver import Solution, normalised, solve
from deckhands.bots.seat import Seat
from deckhands.core.moves import Move
from deckhands.games.sea_of_lies import phases
from deckhands.games.sea_of_lies.moves import ANSWERS, LiesMove, aims, tell
from deckhands.games.sea_of_lies.rules import LiesState

_LIKE_NORMAL: Final = 0.6  # how far a rival is expected to play as the normal bot does

# These are in chances of winning. A risk is what one move may lose if a rival is not as it seems.
_KEEN: Final = 0.003  # a gain that is worth leaning all the way for
_RISK_ON_A_STRANGER: Final = 0.05
_RISK_ON_NEVER: Final = 0.25  # a name for honesty or trust costs little to fake
_RISK_ON_ALWAYS: Final = 1.0  # one for lying or doubting is paid for in crew
_CARELESS: Final = 0.03  # how finely a seat chooses among the tales that its habit allows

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
        decision = Decision(
            *(state, me, solve(state, memory.hands.beliefs, claim, shipped(__package__))),
            known=memory.hands.with_sightings(state.known_to(me), me),
            habits=memory.tallies.read_by(me) if self._reads_people else None,
        )
        return decision.answer() if is_asked else decision.declare()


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


class Decision:
    def __init__(
        self,
        state: LiesState,
        me: int,
        solution: Solution,
        known: Sequence[Belief] | None,
        habits: Mapping[int, Habits] | None,
    ) -> None:
        """`known` is this seat's beliefs about the hands, if it has seen more than the table.

        `habits` has every seat's, including this one's. Without it, rivals are not modelled.
        """
        self._state, self._me, self._solution, self._habits = state, me, solution, habits
        self._deals = solution.deals if known is None else solution.dealt(state, known)

    def declare(self) -> WeighedMoves:
        state, solution, me = self._state, self._solution, self._me
        low, high = sorted((state.held[me], state.drawn))
        played, kept = zip(*{low: high, high: low}.items(), strict=True)

        def worths_if(doubts: Array) -> Array:
            return solution.game.worths(doubts, self._deals)[:, played, kept].ravel()

        shares, doubts = solution.tells[:, played, kept].ravel(), solution.doubts
        worths = solution.worths[:, played, kept].ravel()
        if self._deals is not solution.deals:
            before, worths = worths, worths_if(doubts)
            shares = _lean_to_best(shares, before, worths)
        if self._habits is not None:
            doubts = self._expected_doubts(self._habits, self._doubts_of_readers())
            before, worths = worths, worths_if(doubts)
            swing = np.ptp(solution.payoffs[:, played, :, me, kept], axis=2).max()
            others = [self._habits[rival].doubting for rival in solution.rivals]
            risk = _risk([self._habits[me].lying, *others])
            shares = _lean_to_best(shares, before, worths, risk / np.maximum(swing, risk))
        cards = self._deals[low, high] / self._deals[low, high].sum(1, keepdims=True)
        risks = (1 - (1 - (doubts * cards).sum(2)).prod(1)).repeat(len(played))
        moves = [tell(me, card, *claim) for claim in solution.claims for card in played]
        return WeighedMoves(moves, shares, worths, risks.tolist())

    def answer(self) -> WeighedMoves:
        state, me = self._state, self._me
        own = self._solution.claims.index((state.tale, (state.choices, state.targets)))
        shares, worths, cards = (one[own, state.held[me]] for one in self.answers(state.waiting))
        habit = self._habits[state.turn].lying if self._habits else Habit()
        return WeighedMoves(ANSWERS[me], shares, worths, [1 - float(cards[state.tale])], habit)

    def answers(self, undecided: Sequence[int]) -> tuple[Array, Array, Array]:
        """By claim and own card: the answers' shares and worths, and the odds of each card."""
        solution, teller = self._solution, self._state.turn
        own = solution.rivals.index(self._me)
        may_contest = np.array([rival in undecided for rival in solution.rivals])[:, None]

        def own_part(gains: Array, cards: Array) -> tuple[Array, Array]:
            return gains[:, own, :, None] * _PASS_OR_CONTEST, cards[:, own]

        def worths_if(tells: Array, doubts: Array) -> tuple[Array, Array]:
            return own_part(*solution.game.gains(tells, doubts, self._deals))

        doubts = solution.doubts
        shares = np.stack([1 - doubts[:, own], doubts[:, own]], axis=2)
        worths, cards = own_part(*solution.gains)
        if self._deals is not solution.deals or not may_contest.all():
            before = worths
            worths, cards = worths_if(solution.tells, doubts * may_contest)
            shares = _lean_to_best(shares, before, worths)
        if self._habits is not None:
            lying = self._habits[teller].lying
            before, doubts = worths, self._expected_doubts(self._habits, doubts) * may_contest
            worths, cards = worths_if(self._expected_tells(lying), doubts)
            swings = np.ptp(solution.payoffs[:, :, :, teller].mean(3), axis=2).max(1)[:, None]
            others = [self._habits[rival].doubting for rival in undecided if rival != self._me]
            risk = _risk([lying, *others])
            shares = _lean_to_best(shares, before, worths, risk / np.maximum(swings, risk))
        return shares, worths, cards

    def _doubts_of_readers(self) -> Array:
        """How the rivals would answer if they read this seat as it reads them."""
        state, solution = self._state, self._solution
        doubts = solution.doubts.copy()
        for place, rival in enumerate(solution.rivals):
            theirs = Decision(state, rival, solution, None, self._habits)
            doubts[:, place] = theirs.answers(solution.rivals)[0][..., 1]
        return doubts

    def _expected_doubts(self, habits: Mapping[int, Habits], by_reason: Array) -> Array:
        solution = self._solution
        usual = by_reason + _LIKE_NORMAL * (solution.usual_doubts - by_reason)
        table = [habits[rival].doubting for rival in solution.rivals]
        never, always = np.array(table, np.float32).reshape(-1, 2).T[..., None]
        return np.asarray(usual * (1 - never - always) + always)

    def _expected_tells(self, habit: Habit) -> Array:
        solution, barely = self._solution, np.float32(1e-9)
        usual = solution.tells + _LIKE_NORMAL * (solution.usual_tells - solution.tells)
        aptness = np.exp((solution.worths - solution.worths.max()) / _CARELESS).clip(1e-6)
        honest = normalised(aptness * (solution.truths + barely))
        lying = normalised(aptness * (~solution.truths + barely))
        rest = 1 - habit.never - habit.always
        return np.asarray(rest * usual + habit.never * honest + habit.always * lying)


def weigh_aims(state: LiesState, also: LiesMove | None, network: Network) -> WeighedMoves:
    """Weighs the ways to aim a revealed tale, which nobody can contest."""
    me, lookahead = state.turn, Lookahead(state)
    ways = (*likely_aims(state, state.tale), *([(also.choices, also.targets)] if also else []))
    endings = [lookahead.endings(state.tale, state.tale, aim) for aim in ways]
    worths = chances(lookahead, endings, network)[:, me, state.held[me]]
    return WeighedMoves(aims(me, ways), _all_on_the_best(worths), worths)


def _risk(habits: Sequence[Habit]) -> float:
    """How much a move may risk. It grows with a habit's square, so a suspicion counts little."""
    return _RISK_ON_A_STRANGER + max(
        _RISK_ON_NEVER * never**2 + _RISK_ON_ALWAYS * always**2 for never, always in habits
    )


def _lean_to_best(shares: Array, before: Array, worths: Array, most: Array | float = 1.0) -> Array:
    """Moves the shares towards the best move, as far as that has gained on them since `before`.

    They go no more than `most` of the way. The last axis is the moves'.
    """
    towards = _all_on_the_best(worths) - shares
    gained = (towards * worths).sum(-1) - (towards * before).sum(-1).clip(0)
    step = np.minimum(gained.clip(0) / _KEEN, most)
    return np.asarray(shares + step[..., None] * towards, np.float32)


def _all_on_the_best(worths: Array) -> Array:
    return np.asarray(np.eye(worths.shape[-1], dtype=np.float32)[worths.argmax(-1)])

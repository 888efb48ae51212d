"""The easy bot of Sea of Lies.

It looks one tale ahead by playing the real rules on states sampled from its view, so it knows no
card by name. It counts the cards in sight, and how often the table lies and contests.
"""

from collections import Counter
from collections.abc import Sequence
from statistics import fmean
from typing import Final, cast

from deckhands.bots.seat import Seat
from deckhands.core.moves import Move
from deckhands.core.rng import Rng
from deckhands.games.sea_of_lies import events, phases
from deckhands.games.sea_of_lies.cards import LiesPack
from deckhands.games.sea_of_lies.kinds import KINDS
from deckhands.games.sea_of_lies.moves import ANSWERS, CARDS, CONTEST_BY, PASS_BY, LiesMove
from deckhands.games.sea_of_lies.rules import LiesState
from deckhands.games.sea_of_lies.sampling import sample, without_memory
from deckhands.games.sea_of_lies.view import LiesView, sampling_data_of

_WIN: Final = 100.0
_GREATEST_LEAD: Final = 4.0  # in goals, and far below a win
_EXTRA_TURN: Final = 2.0  # in crew
_WHIM: Final = 1.2  # in crew: enough to mix truths with bluffs that are worth about as much
_WORLDS_AT_THE_END: Final = 12  # for the odds of a tale that may end the game
_PROOF_BUDGET: Final = 300  # positions tried in showing that a win is sure


class _Habits:
    """Tallies of what the table has done in public, rebuilt from events."""

    def __init__(self) -> None:
        self._read = 0
        self._tales: Counter[int] = Counter()
        self._lies: Counter[int] = Counter()
        self._contested: Counter[int] = Counter()
        self._teller = 0

    def catch_up(self, seat: Seat) -> None:
        news = seat.events(self._read)
        self._read += len(news)
        for event in news:
            if isinstance(event, events.Told):
                self._teller = event.seat
            elif isinstance(event, events.Contested) and event.seat != seat.number:
                self._contested[self._teller] += 1
            elif isinstance(event, events.Revealed):
                self._tales[event.seat] += 1
                self._lies[event.seat] += event.card != event.tale

    def lie_rate(self, seat: int, me: int) -> float:
        """A seat's own record, leaning on the whole table's while it is short."""
        lies, tales = self._lies.total() - self._lies[me], self._tales.total() - self._tales[me]
        table = (lies + 1.0) / (tales + 2.5)
        return (self._lies[seat] + 3 * table) / (self._tales[seat] + 3)

    def contest_rate(self, me: int) -> float:
        table = (self._contested.total() + 1.0) / (self._tales.total() + 2.5)
        return (self._contested[me] + 3 * table) / (self._tales[me] + 3)


class EasyBot:
    def __init__(self) -> None:
        self._habits = _Habits()

    def choose(self, seat: Seat, moves: Sequence[Move]) -> Move:
        if len(moves) == 1:
            return moves[0]
        self._habits.catch_up(seat)
        decision = _Decision(seat, self._habits)
        own = cast(Sequence[LiesMove], moves)
        return decision.answer() if decision.view.phase == "contest" else decision.declare(own)


class _Decision:
    """Scores the options of one decision, on states that are sampled from the view."""

    def __init__(self, seat: Seat, habits: _Habits) -> None:
        self.view = cast(LiesView, seat.view())
        self._pack = cast(LiesPack, seat.pack)
        self._me = seat.number
        self._rng = seat.rng
        self._habits = habits

    def declare(self, moves: Sequence[LiesMove]) -> LiesMove:
        world = self._world()
        worths = {move: self._declaration(world, move) for move in moves}
        decisive = [move for move in moves if abs(worths[move]) > _GREATEST_LEAD]
        for move in decisive:
            if self._surely_wins(world, move):
                return move
        if decisive:
            worlds = [self._world() for _ in range(_WORLDS_AT_THE_END)]
            for move in decisive:
                worths[move] = fmean(self._declaration(world, move) for world in worlds)
        # One whim for each card and tale, so that a tale with many targets is not favoured.
        whims = [[self._whim() for _ in KINDS] for _ in KINDS]
        return max(moves, key=lambda move: worths[move] + whims[move.card][move.tale])

    def answer(self) -> LiesMove:
        believe, contest = PASS_BY[self._me], CONTEST_BY[self._me]
        world = self._world()
        lie = self._chance_of_a_lie(world)
        some_lie = (world.tale + 1) % len(KINDS)
        gain = 0.0
        for card, chance in ((world.tale, 1 - lie), (some_lie, lie)):
            world.played = world.drawn = card
            gain += chance * (self._after(world, contest) - self._after(world, believe))
        doubt = 0.0 if lie in (0.0, 1.0) else self._whim() - 0.75 * _WHIM / self.view.goal
        return contest if gain + doubt > 0 else believe

    def _surely_wins(self, world: LiesState, move: LiesMove) -> bool:
        """Whether it wins whoever contests and whatever is flipped, with no excluded card shown."""
        unseen = [card for card in CARDS if self._unseen_share(KINDS[card.card], True) > 0]
        lines = [(world, move)]
        for before, step in lines:
            state = before.copy()
            state.advance(step)
            if len(state.excluded) < len(before.excluded) or len(lines) > _PROOF_BUDGET:
                return False
            if state.phase == phases.CONTEST:
                lines += [(state, answer) for answer in ANSWERS[state.waiting[0]]]
            elif state.phase in (phases.FLIP, phases.EXCLUDE):
                lines += [(state, card) for card in (CARDS if state.reshuffles else unseen)]
            elif state.bots_move:
                lines.append((state, state.bots_move))
            elif state.winners != (self._me,):
                return False
        return True

    def _world(self) -> LiesState:
        return sample(self._pack, without_memory(self.view), self._rng)

    def _whim(self) -> float:
        return self._rng.fraction() * _WHIM / self.view.goal

    def _unseen_share(self, kind: str, with_own_hand: bool) -> float:
        """The share of that kind among the cards whose place is not known."""
        view = self.view
        placed = [*view.hand, *filter(None, view.known)] if with_own_hand else []
        left = view.copies - view.discards[kind] - placed.count(kind)
        return left / max(1, len(KINDS) * view.copies - sum(view.discards.values()) - len(placed))

    def _chance_of_a_lie(self, world: LiesState) -> float:
        view, tale = self.view, KINDS[world.tale]
        share, known = self._unseen_share(tale, with_own_hand=True), view.known[view.turn]
        holds = 1.0 if known == tale else share if known else 1 - (1 - share) ** 2
        usually_holds = 1 - (1 - 1 / len(KINDS)) ** 2
        lies = self._habits.lie_rate(view.turn, self._me)
        return lies / (lies + (1 - lies) * holds / usually_holds)

    def _declaration(self, world: LiesState, move: LiesMove) -> float:
        told = world.copy()
        told.advance(move)
        if told.phase != phases.CONTEST:
            return self._outcome(told)
        believed = self._after(told, PASS_BY[told.waiting[0]])
        keenest = max(told.waiting, key=told.crew.__getitem__)
        contested = self._after(told, CONTEST_BY[keenest])
        if believed >= _WIN:
            risk = 0.9  # nobody lets a winning tale go by
        else:
            scarcity = 1 - min(1.0, len(KINDS) * self._unseen_share(KINDS[move.tale], False))
            risk = 1 - (1 - self._habits.contest_rate(self._me)) * (1 - scarcity**2)
        return risk * contested + (1 - risk) * believed

    def _after(self, world: LiesState, answer: LiesMove) -> float:
        state = world.copy()
        state.advance(answer)
        return self._outcome(state)

    def _outcome(self, state: LiesState) -> float:
        _finish_turn(state, self._rng)
        me = self._me
        if state.winners:
            return _WIN if me in state.winners else -_WIN
        crew: list[float] = list(state.crew)
        # The turn has passed on, so the extra turn granted last is already under way.
        takes_extra = (state.turn,) if state.regular == sampling_data_of(self.view).regular else ()
        for seat in (*state.owed, *takes_extra):
            crew[seat] += _EXTRA_TURN
        rivals = crew[:me] + crew[me + 1 :]
        lead = (crew[me] - 0.4 * max(rivals) - 0.4 * fmean(rivals)) / self.view.goal
        return max(-_GREATEST_LEAD, min(_GREATEST_LEAD, lead))


def _finish_turn(state: LiesState, rng: Rng) -> None:
    """Play on to the next draw, with everyone passing and the rest left to chance."""
    while state.phase not in (phases.DRAW, phases.OVER):
        if state.phase == phases.CONTEST:
            state.advance(PASS_BY[state.waiting[0]])
        elif state.waiting:
            state.advance(state.bots_move or rng.choice(state.legal_moves(state.turn)))
        else:
            cards, weights = state.chance()
            state.advance(cards[rng.weighted(weights)])

"""The positions and moves of Sea of Lies as numbers, for the networks."""

from collections.abc import Sequence
from typing import ClassVar, Final

from deckhands.bots.features import MoveFeatures, move_features
from deckhands.bots.float_sums import total
from deckhands.bots.sea_of_lies.evaluation import (
    SURE,
    Lookahead,
    Outcome,
    TaleValuer,
    TaleValues,
    likely_aims,
    look_ahead,
    worth_of,
)
from deckhands.core.moves import Move
from deckhands.games.sea_of_lies import phases
from deckhands.games.sea_of_lies.kinds import HOGWASH, NO_CARD, TALES
from deckhands.games.sea_of_lies.moves import CONTEST_BY, PASS_BY, aims, tell
from deckhands.games.sea_of_lies.rules import LiesState

_RIVALS_SHOWN: Final = 3  # the richest

_TRUTH: Final = 0
_LIE_WITH_A_DUD: Final = 1  # a card that could not be told truly
_LIE: Final = 2
_AIM: Final = 3
_PASS: Final = 4
_CONTEST: Final = 5

NO_TALE: Final = [0.0] * 20
"""The end of a context, while no tale waits for an answer."""


class PublicFeatures:
    """The features that everyone can see, worked out once and then read from any seat's side."""

    def __init__(self, state: LiesState, all_values: list[TaleValues]) -> None:
        self._state, self._tale_values = state, all_values
        numbers, players = state.numbers, state.players
        unseen = [max(0, numbers.copies - count) for count in state.discards]
        total = max(1, sum(unseen))  # flips that are only foreseen can use up the deck
        self._plenty = plenty = [4 * count / total - 1 for count in unseen]
        self._table = [
            4 / players,
            players == 3,
            state.main_deck / 3,
            (numbers.main_deck_cap - state.main_deck) / 4,
            numbers.stake - 2,
            numbers.goal / 15 - 1,
            min(total, 48) / 24,
            4 / total,
            plenty[HOGWASH],
        ]
        self._seats = [self._seat(seat, crew) for seat, crew in enumerate(state.crew)]
        order = (*state.rivals[state.regular], state.regular)
        self._richest = sorted(order, key=state.crew.__getitem__, reverse=True)

    def from_side_of(self, me: int) -> list[float]:
        seats, state = self._seats, self._state
        rivals = [seat for seat in self._richest if seat != me]
        numbers = self._table + seats[me]
        for rival in rivals[:_RIVALS_SHOWN]:
            numbers += seats[rival]
        if len(rivals) < _RIVALS_SHOWN:
            numbers += [0.0] * len(seats[me])
        mine, best = state.crew[me], state.crew[rivals[0]]
        numbers += (
            (mine - best) / 4,
            (mine * state.players - sum(state.crew)) / len(rivals) / 4,
            sum([state.crew[rival] >= state.numbers.stake for rival in rivals]) / 3,
        )
        return numbers

    def holding(self, me: int, card: int) -> list[float]:
        state, tale_values = self._state, self._tale_values[me]
        if not tale_values.is_open[card]:
            return [1.0, 0.0, 0.0, 0.0, 0.0, 0.0]
        short = state.numbers.goal - state.crew[me] - tale_values.gains[card]
        return [
            0.0,
            tale_values.worths[card] / 3,
            card == tale_values.best,
            self._plenty[card],
            short <= 0,
            short <= state.numbers.stake,
        ]

    def _seat(self, seat: int, crew: int) -> list[float]:
        state, tale_values = self._state, self._tale_values[seat]
        stake, to_go = state.numbers.stake, state.numbers.goal - crew
        short, wait = to_go - max(tale_values.gains), (seat - state.regular - 1) % state.players
        return [
            min(to_go, 20) / 5 - 1.5,
            3 / (1 + max(1, to_go)),
            min(crew, 6) / 3 - 1,
            crew >= stake,
            to_go <= stake,
            short <= 0,
            short <= state.main_deck,
            short <= stake,
            seat == state.turn,
            wait == 0,
            wait / state.players,
            min(3, state.owed.count(seat)),
            self._plenty[tale_values.best],
            *tale_values.summary,
        ]


class LiesFeatures:
    kinds: ClassVar[int] = _CONTEST + 1

    def __init__(self, state: LiesState) -> None:
        self._tale_values = TaleValuer(state)

    def context(self, state: LiesState, seat: int) -> list[float]:
        all_values = self._tale_values.now(state)
        public = PublicFeatures(state, all_values)
        is_asked = state.phase == phases.CONTEST
        tale = tale_for(state, seat, all_values[state.turn]) if is_asked else NO_TALE
        return public.from_side_of(seat) + public.holding(seat, state.held[seat]) + tale

    def options(self, state: LiesState, seat: int, moves: Sequence[Move]) -> list[MoveFeatures]:
        if state.phase == phases.CONTEST:
            return answer_options(seat)
        lookahead, tale = look_ahead(state), state.tale
        if state.phase == phases.AIM:
            ways = tuple(likely_aims(state, tale))
            options = [
                move_features(move, _AIM, *_outcome(state, lookahead.outcome(tale, tale, aim)))
                for aim, move in zip(ways, aims(seat, ways), strict=True)
            ]
        else:
            options = _declarations(state, lookahead, self._tale_values.now(state)[seat])
        return list({one[1:]: one for one in reversed(options)}.values())

    def lead(self, state: LiesState, seat: int) -> float:
        return 0.0  # only the win counts, and it is never far off


def answer_options(seat: int) -> list[MoveFeatures]:
    return [move_features(PASS_BY[seat], _PASS), move_features(CONTEST_BY[seat], _CONTEST)]


def _declarations(
    state: LiesState, lookahead: Lookahead, tale_values: TaleValues
) -> list[MoveFeatures]:
    me, options = state.turn, []
    low, high = sorted((state.held[me], state.drawn))
    for tale in TALES:
        plenty = 4 * lookahead.odds[tale] - 1
        for aim in likely_aims(state, tale):
            for card, kept in {low: high, high: low}.items():
                outcome = lookahead.outcome(card, tale, aim)
                if outcome.wins > SURE and (card == tale or not state.contestants()):
                    return [move_features(tell(me, card, tale, aim), _TRUTH)]
                kind = (
                    _TRUTH
                    if card == tale
                    else _LIE
                    if tale_values.is_open[card]
                    else _LIE_WITH_A_DUD
                )
                numbers = _outcome(state, outcome)
                keeps = tale_values.worths[kept] / 3, not tale_values.is_open[kept]
                rank = (tale_values.worths[tale] - tale_values.worths[tale_values.best]) / 2
                options.append(
                    move_features(tell(me, card, tale, aim), kind, *numbers, plenty, rank, *keeps)
                )
    return options


def _outcome(state: LiesState, outcome: Outcome) -> tuple[float, ...]:
    """Harm counts for more the nearer its victim is to the goal."""
    me, goal, stake = state.turn, state.numbers.goal, state.numbers.stake
    harm = hurt = silenced = 0.0
    for wait, rival in enumerate(state.rivals[me]):
        if change := outcome.crew[rival]:
            crew = state.crew[rival]
            harm -= change
            hurt -= change * 4 / (2 + max(0, goal - crew) + wait / 4)
            silenced += (crew >= stake) - (crew + change >= stake)
    best = max(state.rivals[me], key=state.crew.__getitem__)
    gain, wins = outcome.crew[me], outcome.wins - outcome.loses
    short = max(0.0, state.numbers.goal - state.crew[me] - gain)
    return (
        *(gain / 3, harm / 2, hurt, -outcome.crew[best] / 2),
        *(silenced, outcome.extra_turns, wins, 3 / (2 + short)),
    )


def tale_for(state: LiesState, me: int, tale_values: TaleValues) -> list[float]:
    """The features of the tale that waits for this seat's answer."""
    teller, tale, aim, numbers = (
        state.turn,
        state.tale,
        (state.choices, state.targets),
        state.numbers,
    )
    lookahead = look_ahead(state)
    truth, lie = lookahead.outcome(tale, tale, aim), lookahead.outcome(HOGWASH, tale, aim)
    known = state.known_to(me)
    placed = [state.held[me], *(known[rival] for rival in state.rivals[me])]
    left = lookahead.unseen[tale] - placed.count(tale)
    share = left / max(1, sum(lookahead.unseen) - len(placed) + placed.count(NO_CARD))
    unknown = 1 - (1 - share) ** 2
    holds = 1.0 if known[teller] == tale else unknown if known[teller] == NO_CARD else share
    to_go = numbers.goal - state.crew[teller]
    best = max([state.crew[rival] for rival in state.rivals[me]])
    return [
        1.0,
        holds * 2,
        holds == 0,
        known[teller] == tale,
        4 * lookahead.odds[tale] - 1,
        2
        * total(
            [
                odds
                for odds, is_open in zip(lookahead.odds, tale_values.is_open, strict=True)
                if is_open
            ]
        ),
        (worth_of(truth, teller) - tale_values.worths[tale_values.best]) / 2,
        worth_of(truth, teller) / 3,
        lie.crew[teller] / 3,
        lie.crew[me] / 2,
        (total(lie.crew) - lie.crew[me] - lie.crew[teller]) / 2,
        lie.extra_turns,
        truth.wins,
        lie.wins,
        to_go <= truth.crew[teller] + numbers.stake,
        3 / (2 + max(0.0, to_go - lie.crew[teller])),
        min(to_go, 20) / 5 - 1.5,
        (best - state.crew[teller]) / 4,
        min(state.crew[teller], numbers.stake) / 2,
        2 / len(state.contestants()),
    ]

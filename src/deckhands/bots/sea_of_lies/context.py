"""A position of Sea of Lies in numbers."""

from typing import Final

from deckhands.bots.sea_of_lies.talents import Talent
from deckhands.games.sea_of_lies.kinds import HOGWASH
from deckhands.games.sea_of_lies.rules import LiesState

_RIVALS_SHOWN: Final = 3  # the richest


class Picture:
    """What everyone can see, which is worked out once and can then be had from any seat's side."""

    def __init__(self, state: LiesState, talents: list[Talent]) -> None:
        self._state, self._talents = state, talents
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
        state, talent = self._state, self._talents[me]
        if not talent.is_open[card]:
            return [1.0, 0.0, 0.0, 0.0, 0.0, 0.0]
        short = state.numbers.goal - state.crew[me] - talent.gains[card]
        return [
            0.0,
            talent.worths[card] / 3,
            card == talent.best,
            self._plenty[card],
            short <= 0,
            short <= state.numbers.stake,
        ]

    def _seat(self, seat: int, crew: int) -> list[float]:
        state, talent = self._state, self._talents[seat]
        stake, to_go = state.numbers.stake, state.numbers.goal - crew
        short, wait = to_go - max(talent.gains), (seat - state.regular - 1) % state.players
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
            self._plenty[talent.best],
            *talent.summary,
        ]

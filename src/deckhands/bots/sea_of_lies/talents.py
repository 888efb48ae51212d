"""What each seat's tales are worth, found by telling them at an ordinary table."""

from functools import lru_cache
from typing import Final, NamedTuple

from deckhands.bots.sea_of_lies.endings import Foresight, Haul, counted_kinds, likely_aims
from deckhands.bots.sums import total
from deckhands.games.sea_of_lies import phases
from deckhands.games.sea_of_lies.cards import LiesPack
from deckhands.games.sea_of_lies.kinds import HOGWASH, KINDS, NO_CARD, TALES
from deckhands.games.sea_of_lies.rules import LiesState

_HARM: Final = 0.4  # what a rival's loss is worth beside one's own gain
_EXTRA_TURN: Final = 2.0  # in crew
_ORDINARY_CREW: Final = 4


class Talent(NamedTuple):
    """By kind of card. One that cannot be told is worth nothing."""

    is_open: tuple[bool, ...]
    gains: tuple[float, ...]
    worths: tuple[float, ...]
    best: int
    summary: tuple[float, ...]  # of the seat's strength


def worth_of(haul: Haul, teller: int) -> float:
    gain = haul.crew[teller]
    return gain - _HARM * (total(haul.crew) - gain) + _EXTRA_TURN * haul.extra_turns


class Talents:
    """For one match."""

    def __init__(self, state: LiesState) -> None:
        self._watched = [
            sorted(counted_kinds(one) | {effect.needs for effect in one.effects} - {NO_CARD})
            for one in state.cast
        ]
        self._steady = [self._of(state, seat) for seat in range(state.players)]

    def now(self, state: LiesState) -> list[Talent]:
        return [
            self._of(state, seat) if self._watched[seat] else steady
            for seat, steady in enumerate(self._steady)
        ]

    def _of(self, state: LiesState, seat: int) -> Talent:
        discards = [state.numbers.copies * 2 // 5] * len(KINDS)
        for kind in self._watched[seat]:
            discards[kind] = state.discards[kind]
        now = _talent(state.pack, state.seats, seat, tuple(discards))
        shut = [
            one for one in state.cast[seat].effects if one.options and not one.is_open(discards)
        ]
        if not shut:
            return now
        # A tale that waits for a discard will open, so the seat is no weaker in the long run.
        for effect in shut:
            discards[effect.needs] = max(discards[effect.needs], effect.needed)
        later = _talent(state.pack, state.seats, seat, tuple(discards))
        return now._replace(summary=later.summary)


@lru_cache(maxsize=4096)
def _talent(pack: LiesPack, seats: tuple[str, ...], seat: int, discards: tuple[int, ...]) -> Talent:
    state = LiesState(pack, seats)
    state.phase, state.turn, state.regular = phases.TELL, seat, seat
    state.crew = [min(_ORDINARY_CREW, pack.numbers.goal - 1)] * state.players
    state.main_deck, state.excluded = min(1, pack.numbers.main_deck_cap), (HOGWASH,)
    state.discards = [min(count, pack.numbers.copies - 1) for count in discards]
    foresight = Foresight(state)
    state.discards = foresight.state.discards = list(discards)
    gains, worths, harms = [0.0] * len(KINDS), [0.0] * len(KINDS), [0.0] * len(KINDS)
    is_open = [False] * len(KINDS)
    for tale in TALES:
        aims, effect = likely_aims(state, tale), state.cast[seat].effects[tale]
        aims = aims if effect.copies or effect.has_choice else aims[:1]
        if hauls := [foresight.haul(tale, tale, aim) for aim in aims]:
            best = max(hauls, key=lambda haul: worth_of(haul, seat))
            is_open[tale], gains[tale], worths[tale] = True, best.crew[seat], worth_of(best, seat)
            harms[tale] = gains[tale] - total(best.crew)
    ranked = sorted(TALES, key=lambda tale: (not is_open[tale], -worths[tale]))
    summary = (
        *(worths[tale] / 3 for tale in ranked),
        total(harms) / 4,
        is_open[ranked[-1]] - 1.0,
        float(bool(counted_kinds(state.cast[seat]))),
    )
    return Talent(tuple(is_open), tuple(gains), tuple(worths), ranked[0], summary)

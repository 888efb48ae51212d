"""The moves of Sea of Lies in numbers."""

from collections.abc import Sequence
from typing import ClassVar, Final

from deckhands.bots.sea_of_lies.context import Picture
from deckhands.bots.sea_of_lies.endings import SURE, Foresight, Haul, foresee, likely_aims
from deckhands.bots.sea_of_lies.talents import Talent, Talents, worth_of
from deckhands.bots.senses import Option, option
from deckhands.bots.sums import total
from deckhands.core.moves import Move
from deckhands.games.sea_of_lies import phases
from deckhands.games.sea_of_lies.kinds import HOGWASH, NO_CARD, TALES
from deckhands.games.sea_of_lies.moves import ANSWERS, aims, tell
from deckhands.games.sea_of_lies.rules import LiesState

_TRUTH: Final = 0
_LIE_WITH_A_DUD: Final = 1  # a card that could not be told truly
_LIE: Final = 2
_AIM: Final = 3
_PASS: Final = 4
_CONTEST: Final = 5

NO_TALE: Final = [0.0] * 20
"""The end of a context, while no tale waits for an answer."""


class LiesSenses:
    kinds: ClassVar[int] = _CONTEST + 1

    def __init__(self, state: LiesState) -> None:
        self._talents = Talents(state)

    def context(self, state: LiesState, seat: int) -> list[float]:
        talents = self._talents.now(state)
        picture = Picture(state, talents)
        is_asked = state.phase == phases.CONTEST
        tale = tale_for(state, seat, talents[state.turn]) if is_asked else NO_TALE
        return picture.from_side_of(seat) + picture.holding(seat, state.held[seat]) + tale

    def options(self, state: LiesState, seat: int, moves: Sequence[Move]) -> list[Option]:
        if state.phase == phases.CONTEST:
            return answer_options(seat)
        foresight, tale = foresee(state), state.tale
        if state.phase == phases.AIM:
            ways = tuple(likely_aims(state, tale))
            options = [
                option(move, _AIM, *_haul(state, foresight.haul(tale, tale, aim)))
                for aim, move in zip(ways, aims(seat, ways), strict=True)
            ]
        else:
            options = _declarations(state, foresight, self._talents.now(state)[seat])
        return list({one[1:]: one for one in reversed(options)}.values())

    def lead(self, state: LiesState, seat: int) -> float:
        return 0.0  # only the win counts, and it is never far off


def answer_options(seat: int) -> list[Option]:
    return [option(ANSWERS[seat][0], _PASS), option(ANSWERS[seat][1], _CONTEST)]


def _declarations(state: LiesState, foresight: Foresight, talent: Talent) -> list[Option]:
    me, options = state.turn, []
    low, high = sorted((state.held[me], state.drawn))
    for tale in TALES:
        plenty = 4 * foresight.odds[tale] - 1
        for aim in likely_aims(state, tale):
            for card, kept in {low: high, high: low}.items():
                haul = foresight.haul(card, tale, aim)
                if haul.wins > SURE and (card == tale or not state.contestants()):
                    return [option(tell(me, card, tale, aim), _TRUTH)]
                kind = _TRUTH if card == tale else _LIE if talent.is_open[card] else _LIE_WITH_A_DUD
                numbers = _haul(state, haul)
                keeps = talent.worths[kept] / 3, not talent.is_open[kept]
                rank = (talent.worths[tale] - talent.worths[talent.best]) / 2
                options.append(
                    option(tell(me, card, tale, aim), kind, *numbers, plenty, rank, *keeps)
                )
    return options


def _haul(state: LiesState, haul: Haul) -> tuple[float, ...]:
    """Harm counts for more the nearer its victim is to the goal."""
    me, goal, stake = state.turn, state.numbers.goal, state.numbers.stake
    harm = hurt = silenced = 0.0
    for wait, rival in enumerate(state.rivals[me]):
        if change := haul.crew[rival]:
            crew = state.crew[rival]
            harm -= change
            hurt -= change * 4 / (2 + max(0, goal - crew) + wait / 4)
            silenced += (crew >= stake) - (crew + change >= stake)
    best = max(state.rivals[me], key=state.crew.__getitem__)
    gain, wins = haul.crew[me], haul.wins - haul.loses
    short = max(0.0, state.numbers.goal - state.crew[me] - gain)
    return (
        *(gain / 3, harm / 2, hurt, -haul.crew[best] / 2),
        *(silenced, haul.extra_turns, wins, 3 / (2 + short)),
    )


def tale_for(state: LiesState, me: int, talent: Talent) -> list[float]:
    """The tale that waits for this seat's answer."""
    teller, tale, aim, numbers = (
        state.turn,
        state.tale,
        (state.choices, state.targets),
        state.numbers,
    )
    foresight = foresee(state)
    truth, lie = foresight.haul(tale, tale, aim), foresight.haul(HOGWASH, tale, aim)
    known = state.known_to(me)
    placed = [state.held[me], *(known[rival] for rival in state.rivals[me])]
    left = foresight.unseen[tale] - placed.count(tale)
    share = left / max(1, sum(foresight.unseen) - len(placed) + placed.count(NO_CARD))
    unknown = 1 - (1 - share) ** 2
    holds = 1.0 if known[teller] == tale else unknown if known[teller] == NO_CARD else share
    to_go = numbers.goal - state.crew[teller]
    best = max([state.crew[rival] for rival in state.rivals[me]])
    return [
        1.0,
        holds * 2,
        holds == 0,
        known[teller] == tale,
        4 * foresight.odds[tale] - 1,
        2
        * total(
            [odds for odds, is_open in zip(foresight.odds, talent.is_open, strict=True) if is_open]
        ),
        (worth_of(truth, teller) - talent.worths[talent.best]) / 2,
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

"""How a tale can end, found by playing the real rules on what everyone can see."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Final, NamedTuple, TypeAlias

from deckhands.core.seats import NOBODY
from deckhands.games.sea_of_lies import phases
from deckhands.games.sea_of_lies.cards import Character
from deckhands.games.sea_of_lies.effects import COPY, REVEAL, Step
from deckhands.games.sea_of_lies.kinds import FEAT, HOGWASH, KINDS, NO_CARD, RUMOR
from deckhands.games.sea_of_lies.moves import ANSWERS, CARDS, Aim, aims, tell
from deckhands.games.sea_of_lies.rules import LiesState

Ending: TypeAlias = tuple[float, LiesState]
"""A position at the end of the turn, and its chance."""

SURE: Final = 1 - 1e-6  # a chance, allowing for rounding
_FLIPS_TRIED: Final = 2  # each is tried with every kind, and any later one with the likeliest
_MOST_AIMS: Final = 24
_ENDLESS: Final = 1_000_000  # cards in a pile that is never reshuffled
_TELLERS_CARD: Final = FEAT  # stand-ins, by which to see where the cards have gone
_RIVALS_CARD: Final = RUMOR
_TURN_IS_OVER: Final = phases.DRAW, phases.OVER


class Haul(NamedTuple):
    """What to expect of a tale."""

    crew: list[float]  # the change for each seat
    extra_turns: float  # the teller's, less those of its rivals
    wins: float
    loses: float  # by lifting a rival to the goal


class Foresight:
    """For the turn at hand. Every hidden card is replaced, so nothing can come of knowing one."""

    def __init__(self, state: LiesState) -> None:
        self.state = public = state.copy()
        self.unseen = [state.numbers.copies - count for count in state.discards]
        total = sum(self.unseen)
        self.odds = [count / total for count in self.unseen]
        public.trail, public.held = [], [_RIVALS_CARD] * state.players
        public.held[state.turn] = _TELLERS_CARD
        public.drawn = public.played = NO_CARD
        public.excluded = (HOGWASH,) * len(state.excluded)
        public.draw_pile = [_ENDLESS] * len(KINDS)
        self._counts = bool(counted_kinds(state.cast[state.turn]))
        # A reveal is tried with every kind too, so the work is kept in bounds.
        self._flips = _FLIPS_TRIED - _reveals_or_copies(state.cast[state.turn])
        self._hauls: dict[tuple[int, int, Aim], Haul] = {}

    def endings(self, card: int, tale: int, aim: Aim, contestant: int = NOBODY) -> list[Ending]:
        """If that card is told as that tale, or if a revealed tale is aimed."""
        excluded = self.state.excluded
        endings = self._tell(card, tale, aim, contestant, excluded)
        if len(endings[0][1].excluded) >= len(excluded):
            return endings
        return [
            (odds * chance, ending)
            for top, odds in enumerate(self.odds)
            if odds
            for chance, ending in self._tell(card, tale, aim, contestant, (*excluded[1:], top))
        ]

    def haul(self, card: int, tale: int, aim: Aim) -> Haul:
        """If nobody contests."""
        key = self.stand_in(card, tale), tale, aim
        haul = self._hauls.get(key)
        if haul is None:
            haul = self._hauls[key] = self._haul(self.endings(*key))
        return haul

    def stand_in(self, card: int, tale: int) -> int:
        """Which card a lie is told with hardly matters, unless the teller counts discards."""
        return card if card == tale or self._counts else HOGWASH

    def _haul(self, endings: list[Ending]) -> Haul:
        before = self.state
        teller, extra_turns, wins, loses = before.turn, 0.0, 0.0, 0.0
        crew = [-float(count) for count in before.crew]
        for chance, after in endings:
            for seat, count in enumerate(after.crew):
                crew[seat] += chance * count
            if after.winners:
                wins += chance * (teller in after.winners)
                loses += chance * (teller not in after.winners)
            elif after.regular == before.regular:
                for seat in (*after.owed, after.turn)[len(before.owed) :]:
                    extra_turns += chance if seat == teller else -chance
        return Haul(crew, extra_turns, wins, loses)

    def _tell(
        self, card: int, tale: int, aim: Aim, contestant: int, excluded: tuple[int, ...]
    ) -> list[Ending]:
        state = self.state.copy()
        state.excluded = excluded
        if state.phase == phases.AIM:
            state.advance(aims(state.turn, (aim,))[0])
        else:
            state.drawn = card
            state.advance(tell(state.turn, card, tale, aim))
        if contestant != NOBODY:
            state.advance(ANSWERS[contestant][1])
        return self._finish(state, 1.0, self._flips)

    def _finish(self, state: LiesState, chance: float, flips: int) -> list[Ending]:
        while state.phase not in _TURN_IS_OVER:
            if state.phase == phases.CONTEST:
                state.waiting = state.waiting[:1]  # one pass stands for them all
                state.advance(ANSWERS[state.waiting[0]][0])
            elif state.phase == phases.AIM:
                state.advance(aims(state.turn, tuple(likely_aims(state, state.tale)))[0])
            elif state.bots_move:
                state.advance(state.bots_move)
            elif state.phase == phases.FLIP and flips:
                return self._flip(state, chance, flips - 1)
            else:
                state.advance(CARDS[self.odds.index(max(self.odds))])
        return [(chance, state)]

    def _flip(self, state: LiesState, chance: float, flips: int) -> list[Ending]:
        endings = []
        for card, odds in zip(CARDS, self.odds, strict=True):
            if odds:
                flipped = state.copy()
                flipped.advance(card)
                endings += self._finish(flipped, chance * odds, flips)
        return endings


class Public:
    """A turn, equal to any other that looks the same to everyone."""

    __slots__ = ("_key", "state")

    def __init__(self, state: LiesState) -> None:
        self.state = state
        self._key = (
            *(state.pack, state.seats, *state.crew, *state.discards, state.main_deck),
            *(state.turn, state.regular, state.owed, len(state.excluded)),
        )

    def __hash__(self) -> int:
        return hash(self._key)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Public) and self._key == other._key


def foresee(state: LiesState) -> Foresight:
    """The seats at one table share the work on a tale."""
    return Foresight(state) if state.phase == phases.AIM else _shared_foresight(Public(state))


@lru_cache(maxsize=32)
def _shared_foresight(turn: Public) -> Foresight:
    return Foresight(turn.state)


@lru_cache(maxsize=1024)
def counted_kinds(character: Character) -> frozenset[int]:
    """Those whose discards change what its tales bring."""
    return frozenset({step.counted for step in _steps(character)} - {NO_CARD})


@lru_cache(maxsize=1024)
def _reveals_or_copies(character: Character) -> bool:
    return any(step.action in (REVEAL, COPY) for step in _steps(character))


def _steps(character: Character) -> list[Step]:
    return [step for effect in character.effects for one in effect.options for step in one.steps]


def likely_aims(state: LiesState, tale: int) -> Sequence[Aim]:
    """Of each way to use the tale: at the three richest targets, in that order, and the poorest."""
    ways = state.declarations(state.turn).aims[tale]
    if len(ways) < 2:
        return ways
    effect, crew = state.cast[state.turn].effects[tale], state.crew.__getitem__
    uses: dict[object, list[Aim]] = {}
    for aim in sorted(ways, key=lambda aim: -sum(map(crew, aim[1]))):
        copied = effect.copies and effect.chosen(aim[0]).copies and aim[1][:1]
        uses.setdefault((aim[0], copied), []).append(aim)
    ranks = ([*use[:-1][:3], use[-1]] for use in uses.values())
    ranked = sorted(((rank, aim) for use in ranks for rank, aim in enumerate(use)), key=_rank)
    return [aim for _, aim in ranked[:_MOST_AIMS]]


def _rank(ranked: tuple[int, Aim]) -> int:
    return ranked[0]

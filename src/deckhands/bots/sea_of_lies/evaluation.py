"""Works out how a tale can end and what it is worth, by running the rules on public information."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Final, NamedTuple, TypeAlias

from deckhands.bots.float_sums import total
from deckhands.core.seats import NOBODY
from deckhands.games.sea_of_lies import phases
from deckhands.games.sea_of_lies.cards import Character, LiesPack
from deckhands.games.sea_of_lies.effects import COPY, REVEAL, Step
from deckhands.games.sea_of_lies.kinds import FEAT, HOGWASH, KINDS, NO_CARD, RUMOR, TALES
from deckhands.games.sea_of_lies.moves import CARDS, CONTEST_BY, PASS_BY, Aim, aims, tell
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

_HARM: Final = 0.4  # what a rival's loss is worth beside one's own gain
_EXTRA_TURN: Final = 2.0  # in crew
_ORDINARY_CREW: Final = 4


class Outcome(NamedTuple):
    """The expected result of a tale."""

    crew: list[float]  # the change for each seat
    extra_turns: float  # the teller's, less those of its rivals
    wins: float
    loses: float  # by lifting a rival to the goal


class Lookahead:
    """Plays out the current turn's tales, with hidden cards replaced so that none can leak."""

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
        self._outcomes: dict[tuple[int, int, Aim], Outcome] = {}

    def endings(self, card: int, tale: int, aim: Aim, contestant: int = NOBODY) -> list[Ending]:
        """The ways the turn can end if that card is told as that tale, or a revealed one aimed."""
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

    def outcome(self, card: int, tale: int, aim: Aim) -> Outcome:
        """The expected result of a tale if nobody contests."""
        key = self.stand_in(card, tale), tale, aim
        outcome = self._outcomes.get(key)
        if outcome is None:
            outcome = self._outcomes[key] = self._outcome(self.endings(*key))
        return outcome

    def stand_in(self, card: int, tale: int) -> int:
        """Which card a lie is told with hardly matters, unless the teller counts discards."""
        return card if card == tale or self._counts else HOGWASH

    def _outcome(self, endings: list[Ending]) -> Outcome:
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
        return Outcome(crew, extra_turns, wins, loses)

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
            state.advance(CONTEST_BY[contestant])
        return self._finish(state, 1.0, self._flips)

    def _finish(self, state: LiesState, chance: float, flips: int) -> list[Ending]:
        while state.phase not in _TURN_IS_OVER:
            if state.phase == phases.CONTEST:
                state.waiting = state.waiting[:1]  # one pass stands for them all
                state.advance(PASS_BY[state.waiting[0]])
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


class PublicTurn:
    """A cache key for a turn: two are equal if their public information is the same."""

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
        return isinstance(other, PublicTurn) and self._key == other._key


def look_ahead(state: LiesState) -> Lookahead:
    """The turn's `Lookahead`, which is cached so that the seats at one table share the work."""
    return Lookahead(state) if state.phase == phases.AIM else _shared_lookahead(PublicTurn(state))


@lru_cache(maxsize=32)
def _shared_lookahead(turn: PublicTurn) -> Lookahead:
    return Lookahead(turn.state)


@lru_cache(maxsize=1024)
def counted_kinds(character: Character) -> frozenset[int]:
    """The kinds of card whose number in the discards changes what a character's tales bring."""
    return frozenset({step.counted for step in _steps(character)} - {NO_CARD})


@lru_cache(maxsize=1024)
def _reveals_or_copies(character: Character) -> bool:
    return any(step.action in (REVEAL, COPY) for step in _steps(character))


def _steps(character: Character) -> list[Step]:
    return [step for effect in character.effects for one in effect.options for step in one.steps]


def likely_aims(state: LiesState, tale: int) -> Sequence[Aim]:
    """Aims worth trying for each use of the tale: the three richest targets, then the poorest."""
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


class TaleValues(NamedTuple):
    """What a seat's tales are worth, by kind of card. One that cannot be told is worth nothing."""

    is_open: tuple[bool, ...]
    gains: tuple[float, ...]
    worths: tuple[float, ...]
    best: int
    summary: tuple[float, ...]  # of the seat's strength


def worth_of(outcome: Outcome, teller: int) -> float:
    gain = outcome.crew[teller]
    return gain - _HARM * (total(outcome.crew) - gain) + _EXTRA_TURN * outcome.extra_turns


class TaleValuer:
    """Works out each seat's `TaleValues` during one match."""

    def __init__(self, state: LiesState) -> None:
        self._watched = [
            sorted(counted_kinds(one) | {effect.needs for effect in one.effects} - {NO_CARD})
            for one in state.cast
        ]
        self._steady = [self._of(state, seat) for seat in range(state.players)]

    def now(self, state: LiesState) -> list[TaleValues]:
        return [
            self._of(state, seat) if self._watched[seat] else steady
            for seat, steady in enumerate(self._steady)
        ]

    def _of(self, state: LiesState, seat: int) -> TaleValues:
        discards = [state.numbers.copies * 2 // 5] * len(KINDS)
        for kind in self._watched[seat]:
            discards[kind] = state.discards[kind]
        now = _tale_values(state.pack, state.seats, seat, tuple(discards))
        shut = [
            one for one in state.cast[seat].effects if one.options and not one.is_open(discards)
        ]
        if not shut:
            return now
        # A tale that waits for a discard will open, so the seat is no weaker in the long run.
        for effect in shut:
            discards[effect.needs] = max(discards[effect.needs], effect.needed)
        later = _tale_values(state.pack, state.seats, seat, tuple(discards))
        return now._replace(summary=later.summary)


@lru_cache(maxsize=4096)
def _tale_values(
    pack: LiesPack, seats: tuple[str, ...], seat: int, discards: tuple[int, ...]
) -> TaleValues:
    state = LiesState(pack, seats)
    state.phase, state.turn, state.regular = phases.TELL, seat, seat
    state.crew = [min(_ORDINARY_CREW, pack.numbers.goal - 1)] * state.players
    state.main_deck, state.excluded = min(1, pack.numbers.main_deck_cap), (HOGWASH,)
    state.discards = [min(count, pack.numbers.copies - 1) for count in discards]
    lookahead = Lookahead(state)
    state.discards = lookahead.state.discards = list(discards)
    gains, worths, harms = [0.0] * len(KINDS), [0.0] * len(KINDS), [0.0] * len(KINDS)
    is_open = [False] * len(KINDS)
    for tale in TALES:
        aims, effect = likely_aims(state, tale), state.cast[seat].effects[tale]
        aims = aims if effect.copies or effect.has_choice else aims[:1]
        if outcomes := [lookahead.outcome(tale, tale, aim) for aim in aims]:
            best = max(outcomes, key=lambda outcome: worth_of(outcome, seat))
            is_open[tale], gains[tale], worths[tale] = True, best.crew[seat], worth_of(best, seat)
            harms[tale] = gains[tale] - total(best.crew)
    ranked = sorted(TALES, key=lambda tale: (not is_open[tale], -worths[tale]))
    summary = (
        *(worths[tale] / 3 for tale in ranked),
        total(harms) / 4,
        is_open[ranked[-1]] - 1.0,
        float(bool(counted_kinds(state.cast[seat]))),
    )
    return TaleValues(tuple(is_open), tuple(gains), tuple(worths), ranked[0], summary)

"""The moves of Sea of Lies and their notation."""

import re
from functools import cache, lru_cache
from typing import Final, TypeAlias

from deckhands.core.errors import MalformedMoveError
from deckhands.core.moves import Move, parse_seat, tidy
from deckhands.core.seats import CHANCE, LETTERS, letters
from deckhands.core.text import did_you_mean, listed, quoted
from deckhands.games.sea_of_lies.cards import PLAYER_COUNTS
from deckhands.games.sea_of_lies.kinds import KINDS, NO_CARD

Targets: TypeAlias = tuple[int, ...]

CARD: Final = 0
PLAYS: Final = 1
CONTESTS: Final = 2
PASSES: Final = 3
AIMS: Final = 4


class LiesMove(Move):
    __slots__ = ("card", "tale", "targets", "verb")

    def __init__(
        self, verb: int, seat: int, card: int = NO_CARD, tale: int = NO_CARD, targets: Targets = ()
    ) -> None:
        super().__init__(seat, _notation(verb, seat, card, tale, targets), verb == PASSES)
        self.verb = verb
        self.card = card
        self.tale = tale
        self.targets = targets


def _notation(verb: int, seat: int, card: int, tale: int, targets: Targets) -> str:
    if verb == CARD:
        return f"card {KINDS[card]}"
    at = " at " + " ".join(letters(targets)) if targets else ""
    if verb == PLAYS:
        return f"{LETTERS[seat]} plays {KINDS[card]} as {KINDS[tale]}{at}"
    word = "contests" if verb == CONTESTS else "passes" if verb == PASSES else "aims"
    return f"{LETTERS[seat]} {word}{at}"


CARDS: Final = tuple(LiesMove(CARD, CHANCE, kind) for kind in range(len(KINDS)))
ANSWERS: Final = tuple(
    (LiesMove(PASSES, seat), LiesMove(CONTESTS, seat)) for seat in range(PLAYER_COUNTS[-1])
)


@cache
def tell(seat: int, card: int, tale: int, targets: Targets) -> LiesMove:
    return LiesMove(PLAYS, seat, card, tale, targets)


@lru_cache(maxsize=1024)
def aims(seat: int, choices: tuple[Targets, ...]) -> tuple[LiesMove, ...]:
    return tuple(LiesMove(AIMS, seat, targets=targets) for targets in choices)


_AT: Final = r" at (?P<targets>[A-Z](?: [A-Z])*)"
_FORMS: Final = {
    CARD: re.compile(r"card (?P<card>\S+)"),
    PLAYS: re.compile(rf"(?P<seat>[A-Z]) plays (?P<card>\S+) as (?P<tale>\S+)(?:{_AT})?"),
    CONTESTS: re.compile(r"(?P<seat>[A-Z]) contests"),
    PASSES: re.compile(r"(?P<seat>[A-Z]) passes"),
    AIMS: re.compile(rf"(?P<seat>[A-Z]) aims{_AT}"),
}


def parse_move(text: str, players: int) -> LiesMove:
    text = tidy(text)
    for verb, form in _FORMS.items():
        if found := form.fullmatch(text):
            words = found.groupdict("")
            return LiesMove(
                verb,
                CHANCE if verb == CARD else parse_seat(words["seat"], players),
                _parse_kind(words.get("card", "")),
                _parse_kind(words.get("tale", "")),
                tuple(parse_seat(letter, players) for letter in words.get("targets", "").split()),
            )
    raise MalformedMoveError(
        'this is not a move; moves read like "card feat", "A plays feat as rumor at B", '
        '"B contests", "B passes" and "A aims at B"'
    )


def _parse_kind(word: str) -> int:
    if word and word not in KINDS:
        hint = did_you_mean(word, KINDS) or f" (the kinds are {listed(KINDS)})"
        raise MalformedMoveError(f"{quoted(word)} is not a kind of card{hint}")
    return KINDS.index(word) if word else NO_CARD

"""The moves of Sea of Lies and their notation."""

import re
from functools import cache, lru_cache
from typing import Any, Final, TypeAlias

from deckhands.core.errors import MalformedMoveError
from deckhands.core.moves import Move, not_a_move, parse_seat, tidy
from deckhands.core.seats import CHANCE, LETTERS, NOBODY, letters
from deckhands.games.sea_of_lies.cards import PLAYER_COUNTS
from deckhands.games.sea_of_lies.kinds import KINDS, NAME_OR_NONE, NO_CARD
from deckhands.text.grammar import and_list
from deckhands.text.message import message
from deckhands.text.user_text import closest, quoted, with_hint

Targets: TypeAlias = tuple[int, ...]
Choices: TypeAlias = tuple[int, ...]
"""The chosen options, from 1: the effect's if it has a choice, then likewise a copied effect's."""
Aim: TypeAlias = tuple[Choices, Targets]

CARD: Final = 0
PLAYS: Final = 1
CONTESTS: Final = 2
PASSES: Final = 3
AIMS: Final = 4
MOVES: Final = 5
FINISHES: Final = 6
_VERBS: Final = {
    CARD: "card",
    PLAYS: "plays",
    CONTESTS: "contests",
    PASSES: "passes",
    AIMS: "aims",
    MOVES: "moves",
    FINISHES: "finishes",
}

# The pots. Besides the seats, these hold crew that can be moved by hand.
STOCK: Final = -3
MAIN_DECK: Final = -4
_POTS: Final = {STOCK: "the stock", MAIN_DECK: "the main deck"}


class LiesMove(Move):
    """A move of Sea of Lies. A by-hand move takes `amount` from `source` to `to`: seats or pots."""

    __slots__ = ("amount", "card", "choices", "source", "tale", "targets", "to", "verb")

    def __init__(
        self,
        verb: int,
        seat: int,
        card: int = NO_CARD,
        tale: int = NO_CARD,
        targets: Targets = (),
        choices: Choices = (),
        amount: int = 0,
        source: int = NOBODY,
        to: int = NOBODY,
    ) -> None:
        self.verb = verb
        self.card = card
        self.tale = tale
        self.targets = targets
        self.choices = choices
        self.amount = amount
        self.source = source
        self.to = to
        super().__init__(seat, self._notation(seat), verb == PASSES)

    @property
    def facts(self) -> dict[str, Any]:
        return {
            "verb": _VERBS[self.verb],
            "card": NAME_OR_NONE[self.card],
            "tale": NAME_OR_NONE[self.tale],
            "targets": self.targets,
            "choices": self.choices,
        }

    def _notation(self, seat: int) -> str:
        if self.verb == CARD:
            return f"card {KINDS[self.card]}"
        who, chosen = LETTERS[seat], " ".join(map(str, self.choices))
        if self.verb == MOVES:
            source, to = (_POTS.get(holder) or LETTERS[holder] for holder in (self.source, self.to))
            return f"{who} moves {self.amount} from {source} to {to}"
        at = " at " + " ".join(letters(self.targets)) if self.targets else ""
        if self.verb == PLAYS:
            choosing = f" choosing {chosen}" if chosen else ""
            return f"{who} plays {KINDS[self.card]} as {KINDS[self.tale]}{choosing}{at}"
        if self.verb == AIMS:
            return f"{who} chooses {chosen}{at}" if chosen else f"{who} aims{at}"
        return f"{who} {_BARE_VERBS[self.verb]}"


_BARE_VERBS: Final = {CONTESTS: "contests", PASSES: "passes", FINISHES: "is done"}
CARDS: Final = tuple(LiesMove(CARD, CHANCE, kind) for kind in range(len(KINDS)))
PASS_BY: Final = tuple(LiesMove(PASSES, seat) for seat in range(PLAYER_COUNTS[-1]))
CONTEST_BY: Final = tuple(LiesMove(CONTESTS, seat) for seat in range(PLAYER_COUNTS[-1]))
# Typed with no length, or compiled code would build each pair anew whenever it is used.
ANSWERS: Final[list[tuple[LiesMove, ...]]] = list(zip(PASS_BY, CONTEST_BY, strict=True))
DONE: Final = tuple(LiesMove(FINISHES, seat) for seat in range(PLAYER_COUNTS[-1]))


@lru_cache(maxsize=32_768)
def tell(seat: int, card: int, tale: int, aim: Aim) -> LiesMove:
    return LiesMove(PLAYS, seat, card, tale, aim[1], aim[0])


@lru_cache(maxsize=1024)
def aims(seat: int, ways: tuple[Aim, ...]) -> tuple[LiesMove, ...]:
    return tuple(LiesMove(AIMS, seat, targets=at, choices=choices) for choices, at in ways)


@cache
def transfer(seat: int, amount: int, source: int, to: int) -> LiesMove:
    return LiesMove(MOVES, seat, amount=amount, source=source, to=to)


_AT: Final = r" at (?P<targets>[A-Z](?: [A-Z])*)"
_CHOSEN: Final = r"(?P<choices>[1-9](?: [1-9])*)"
_HOLDER: Final = "|".join(["[A-Z]", *_POTS.values()])
_FORMS: Final = [
    (CARD, r"card (?P<card>\S+)"),
    (PLAYS, rf"SEAT plays (?P<card>\S+) as (?P<tale>\S+)(?: choosing {_CHOSEN})?(?:{_AT})?"),
    *((verb, f"SEAT {words}") for verb, words in _BARE_VERBS.items()),
    (AIMS, rf"SEAT aims{_AT}"),
    (AIMS, rf"SEAT chooses {_CHOSEN}(?:{_AT})?"),
    (
        MOVES,
        rf"SEAT moves (?P<amount>0|[1-9][0-9]*) from (?P<source>{_HOLDER}) to (?P<to>{_HOLDER})",
    ),
]
_PATTERNS: Final = [
    (verb, re.compile(form.replace("SEAT", "(?P<seat>[A-Z])"))) for verb, form in _FORMS
]
_EXAMPLES: Final = (
    "card feat",
    "A plays feat as rumor at B",
    "A plays feat as rumor choosing 2",
    "B contests",
    "B passes",
    "A aims at B",
    "A chooses 1",
    "A moves 2 from the stock to B",
    "A is done",
)


def parse_move(text: str, players: int) -> LiesMove:
    text = tidy(text)
    for verb, pattern in _PATTERNS:
        if found := pattern.fullmatch(text):
            words = found.groupdict("")
            seat = CHANCE if verb == CARD else parse_seat(words["seat"], players)
            if verb == MOVES:
                source, to = (_parse_holder(words[end], players) for end in ("source", "to"))
                return LiesMove(verb, seat, amount=int(words["amount"]), source=source, to=to)
            return LiesMove(
                verb,
                seat,
                _parse_kind(words.get("card", "")),
                _parse_kind(words.get("tale", "")),
                tuple(parse_seat(letter, players) for letter in words.get("targets", "").split()),
                tuple(map(int, words.get("choices", "").split())),
            )
    raise not_a_move(_EXAMPLES)


def _parse_holder(word: str, players: int) -> int:
    return next((pot for pot in _POTS if _POTS[pot] == word), None) or parse_seat(word, players)


def _parse_kind(word: str) -> int:
    if word and word not in KINDS:
        if meant := closest(word, KINDS):
            raise MalformedMoveError(with_hint(message("move-no-kind", word=quoted(word)), meant))
        raise MalformedMoveError(
            message("move-no-kind-of-these", word=quoted(word), kinds=and_list(KINDS))
        )
    return KINDS.index(word) if word else NO_CARD

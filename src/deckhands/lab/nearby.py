"""Makes the versions of a card that differ from it in one number, through its draft's cells."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import islice
from typing import Final, NamedTuple

from msgspec.structs import replace

from deckhands.core.pack import Pack
from deckhands.games import PACK_TOOLS
from deckhands.games.typed_text import NUMBER_WORDS, WordingError, amount_in, plain, whole_number
from deckhands.lab.observers import OBSERVERS
from deckhands.packs.drafts import Draft, draft_of
from deckhands.packs.loading import read_draft

_MOST_NUMBERS: Final = 16  # that are looked at on one card
_MOST_SERIES: Final = 12
_SMALL: Final = 10  # a number up to this is worth changing by one

# "A" is a number too, as in "stow a card". The word after it may need to gain or lose its "s".
_AMOUNT: Final = re.compile(
    rf"\b(?P<amount>[0-9]+(?:[.,][0-9]{{3}})*|an?|{'|'.join(NUMBER_WORDS)})\b"
    r"(?=(?P<noun> [a-z]+)?)"
)


class Variant(NamedTuple):
    """A pack in which one cell of one card holds `value`."""

    pack: Pack
    field: str
    value: str
    step: int  # from the card's own number


class Series(NamedTuple):
    """One number's steps in one direction, from the smallest to the largest."""

    variants: tuple[Variant, ...]
    leads_back: bool  # to the number that it was, before a change


class _Number(NamedTuple):
    field: str
    amount: int
    found: re.Match[str] | None = None  # where it is in an effect's text

    def cells(self, amount: int) -> list[str]:
        """Ways to write its cell with another amount, with the best grammar first."""
        if self.found is None:
            return [str(amount)]
        if amount < 1:
            return []
        text, noun = self.found.string, self.found["noun"] or ""
        start, end = text[: self.found.start()], text[self.found.end() + len(noun) :]
        is_word = self.found["amount"].isalpha() and amount < len(NUMBER_WORDS)
        written = NUMBER_WORDS[amount] if is_word else str(amount)
        agreeing = noun.removesuffix("s") + "s" * (amount > 1 and bool(noun))
        words = [written + agreeing, written + noun, *["a" + agreeing] * (amount == 1)]
        return [start + one + end for one in dict.fromkeys(words)]


def nearby(pack: Pack, card: str, way_back: Pack | None = None) -> list[Series]:
    """A series for each number and direction.

    `way_back` is a version in which the card was not off. A number that has changed since then
    steps back as far as it was, and no further.
    """
    draft = draft_of(pack.data)
    earlier = _numbers(draft_of(way_back.data), card) if way_back else {}
    all_series = []
    for place, number in _numbers(draft, card).items():
        was = earlier.get(place, number).amount
        for amounts in _amounts(number.amount, was):
            variants = (_variant(pack, draft, card, number, amount) for amount in amounts)
            if readable := tuple(filter(None, variants)):
                all_series.append(Series(readable, was in amounts))
    return sorted(all_series, key=lambda series: not series.leads_back)[:_MOST_SERIES]


def _numbers(draft: Draft, card: str) -> dict[tuple[str, int], _Number]:
    """By each one's field, and its place in that."""
    cells = next((cells for cells in draft.cards if cells["id"] == card), None)
    found = () if cells is None else islice(_numbers_in(draft.game, cells), _MOST_NUMBERS)
    return {(number.field, place): number for place, number in found}


def _numbers_in(game: str, cells: Mapping[str, str]) -> Iterator[tuple[int, _Number]]:
    for column in PACK_TOOLS[game].form.columns:
        text = plain(cells.get(column.key, ""))
        if column.kinds and plain(cells.get("kind", "")) not in column.kinds:
            continue
        if column.key in OBSERVERS[game].strengths:
            amount = whole_number(text) or 0
            yield 0, _Number(column.key, amount)
        elif column.holds == "effect":
            for place, found in enumerate(_AMOUNT.finditer(text)):
                with suppress(WordingError):  # an effect that is played by hand can say anything
                    yield place, _Number(column.key, amount_in(found["amount"]), found)


def _amounts(now: int, was: int) -> Iterator[Sequence[int]]:
    """Those below `now`, and then those above it, each with the nearest first."""
    size = abs(now)
    near = {now + step for step in (-2, -1, 1, 2)} if size <= _SMALL else set()
    scaled = {int(now * factor) for factor in (1 / 8, 1 / 4, 1 / 2, 3 / 4, 5 / 4, 3 / 2, 2)}
    amounts = near | scaled | {was, (was + now) // 2}
    for sign in (-1, 1):
        furthest = (was - now) * sign
        steps = sorted(step for one in amounts if (step := (one - now) * sign) > 0)
        yield [now + sign * step for step in steps if furthest <= 0 or step <= furthest]


def _variant(pack: Pack, draft: Draft, card: str, number: _Number, amount: int) -> Variant | None:
    """None if it cannot be read, or would earn the pack a new warning."""
    for value in number.cells(amount):
        cards = [one | {number.field: value} if one["id"] == card else one for one in draft.cards]
        if (made := read_draft(replace(draft, cards=tuple(cards))).pack) is not None:
            is_sound = made != pack and _warnings(made) <= _warnings(pack)
            return Variant(made, number.field, value, amount - number.amount) if is_sound else None
    return None


def _warnings(pack: Pack) -> set[object]:
    return {(one.card, one.field) for one in (*pack.remarks(), *pack.excesses())}

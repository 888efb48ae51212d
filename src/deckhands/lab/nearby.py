"""Makes the versions of a card that differ from it in the numbers of one cell of its draft."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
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
_TOGETHER: Final = (3 / 4, 1 / 2, 1 / 4, 0), (3 / 2, 2)  # for all the numbers of an effect at once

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
    step: int  # from the card's own numbers, in all


class Series(NamedTuple):
    """The steps of a number, or of several, in one direction, from the smallest to the largest."""

    variants: tuple[Variant, ...]
    leads_back: bool  # to the number that it was, before a change


class _Number(NamedTuple):
    field: str
    amount: int
    found: re.Match[str] | None = None  # where it is in an effect's text

    @property
    def wording(self) -> str:
        """Its cell without the numbers and their plurals."""
        return re.sub(r"s\b", "", _AMOUNT.sub("N", self.found.string)) if self.found else ""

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
    """A series for each number and direction, and for all the numbers of an effect together.

    `way_back` is a version in which the card was not off. A number that has changed since then,
    in the same words, steps back as far as it was, and no further.
    """
    draft = draft_of(pack.data)
    earlier = _numbers(draft_of(way_back.data), card) if way_back else {}
    singles, cells = [], defaultdict[str, dict[int, tuple[int, int]]](dict)
    for (field, place), number in _numbers(draft, card).items():
        old = earlier.get((field, place), number)
        was = old.amount if old.wording == number.wording else number.amount
        for amounts in _amounts(number.amount, was):
            variants = (_variant(pack, draft, card, number, amount) for amount in amounts)
            if readable := tuple(filter(None, variants)):
                singles.append(Series(readable, was in amounts))
                cells[field][place] = number.amount, was
    joint = [one for field, own in cells.items() for one in _together(pack, card, field, own)]
    return sorted([*joint, *singles], key=lambda series: not series.leads_back)[:_MOST_SERIES]


def _together(
    pack: Pack, card: str, field: str, numbers: Mapping[int, tuple[int, int]]
) -> Iterator[Series]:
    """`numbers` has what each is and was, by its place. One may do nothing while another holds."""

    def series(steps: Iterable[dict[int, int]], leads_back: bool) -> Iterator[Series]:
        made = (_with_amounts(pack, card, field, amounts) for amounts in steps)
        if variants := {variant.value: variant for variant in made if variant}:
            yield Series(tuple(variants.values()), leads_back)

    if len(changed := {at: pair for at, pair in numbers.items() if pair[0] != pair[1]}) > 1:
        steps = [
            {at: round(now + (was - now) * share) for at, (now, was) in changed.items()}
            for share in (1 / 2, 3 / 4, 1)
        ]
        yield from series(steps, leads_back=True)
    for factors in _TOGETHER if len(numbers) > max(1, len(changed)) else ():
        steps = [
            {at: max(1, int(now * factor)) for at, (now, _) in numbers.items()}
            for factor in factors
        ]
        yield from series(steps, leads_back=False)


def _with_amounts(pack: Pack, card: str, field: str, amounts: Mapping[int, int]) -> Variant | None:
    """None unless at least two of them change."""
    made = []
    for place, amount in amounts.items():
        draft = draft_of(pack.data)
        number = _numbers(draft, card)[field, place]
        if number.amount != amount and (variant := _variant(pack, draft, card, number, amount)):
            made.append(variant)
            pack = variant.pack
    return made[-1]._replace(step=sum(abs(one.step) for one in made)) if len(made) > 1 else None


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
    amounts = near | scaled | {was, (was + now) // 2, 1}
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

"""Finds kinds for hidden cards under the two sorts of fact that Sea of Lies gives about them.

Each card's possible kinds are a bit mask. After every guess the facts rule out all that they can,
so a wrong guess shows at once and the search seldom has to go back.
"""

from collections.abc import Callable, Sequence
from typing import Final, TypeAlias

from deckhands.core.errors import SetupError
from deckhands.core.rng import Rng
from deckhands.games.sea_of_lies.kinds import KINDS, NO_CARD

Weigh: TypeAlias = Callable[[int], Sequence[float]]

_ANY: Final = 2 ** len(KINDS) - 1
_KINDS_IN: Final = [[k for k in range(len(KINDS)) if mask >> k & 1] for mask in range(_ANY + 1)]


class Supply:
    """Some cards that together can hold no more than `counts` of each kind."""

    def __init__(self, cards: Sequence[int], counts: Sequence[int]) -> None:
        self.cards = cards
        self.counts = counts
        self.room = [sum(counts[kind] for kind in kinds) for kinds in _KINDS_IN]
        self.with_mask = [0] * (_ANY + 1)

    def left(self) -> list[int]:
        """Of each kind, after the cards whose kind is settled."""
        return [count - self.with_mask[1 << kind] for kind, count in enumerate(self.counts)]


class Puzzle:
    def __init__(self) -> None:
        self.guesses = 0
        self._masks: list[int] = []
        self._plays: list[list[tuple[int, int, int]]] = []
        self._supplies: list[list[Supply]] = []
        self._undo: list[tuple[int, int]] = []

    def card(self, kind: int = NO_CARD) -> int:
        self._masks.append(_ANY if kind == NO_CARD else 1 << kind)
        self._plays.append([])
        self._supplies.append([])
        return len(self._masks) - 1

    def kind(self, card: int) -> int:
        kinds = _KINDS_IN[self._masks[card]]
        return kinds[0] if len(kinds) == 1 else NO_CARD

    def see(self, card: int, kind: int) -> None:
        self._narrow(card, 1 << kind)

    def play(self, before: int, after: int, kind: int) -> None:
        """A seat held `before`, drew, played that kind, and holds `after`.

        So either it played the card that it held, or it holds it still.
        """
        self._plays[before].append((before, after, 1 << kind))
        self._plays[after].append((before, after, 1 << kind))

    def supply(self, cards: Sequence[int], counts: Sequence[int]) -> Supply:
        supply = Supply(cards, counts)
        for card in cards:
            self._supplies[card].append(supply)
            supply.with_mask[self._masks[card]] += 1
        return supply

    def solve(self, first: Sequence[int], weigh: Weigh, rng: Rng) -> None:
        """Settle every card, beginning with those in `first`, whose odds `weigh` gives."""
        cards = range(len(self._masks) - 1, -1, -1)
        # Cards in no supply come last: whatever the plays leave open for them will do.
        order = [*first, *sorted(cards, key=lambda card: not self._supplies[card])]
        if not self._deduce(list(cards)):
            raise SetupError("no game of Sea of Lies gives this view")
        start, patience, weighed = len(self._undo), 1, set(first)

        def guess(card: int) -> int:
            self.guesses += 1
            kinds = _KINDS_IN[self._masks[card]]
            if card not in weighed:
                return rng.choice(kinds)
            weights = weigh(card)
            return kinds[rng.weighted([1 + int(weights[kind] * 2**14) for kind in kinds])]

        # A search that keeps failing starts again, with the cards that it failed on first.
        while trouble := self._search(order, guess, patience):
            self._take_back(start)
            order = list(dict.fromkeys([*trouble, *order]))
            patience += 1

    def _search(self, order: list[int], guess: Callable[[int], int], patience: int) -> list[int]:
        """Nothing if every card is settled, or else the cards whose guesses failed."""
        guesses: list[tuple[int, int, int]] = []  # place in the order, kind, length of the undo log
        trouble: list[int] = []
        place = 0
        while place < len(order):
            card = order[place]
            if self.kind(card) != NO_CARD:
                place += 1
                continue
            guesses.append((place, guess(card), len(self._undo)))
            self.see(card, guesses[-1][1])
            while not self._deduce([card]):
                if not guesses:
                    raise SetupError("no game of Sea of Lies gives this view")
                place, kind, mark = guesses.pop()
                card = order[place]
                trouble.append(card)
                if len(trouble) > patience:
                    return trouble
                self._take_back(mark)
                self._narrow(card, ~(1 << kind))
        return []

    def _take_back(self, mark: int) -> None:
        while len(self._undo) > mark:
            self._set(*self._undo.pop())

    def _deduce(self, changed: list[int]) -> bool:
        """Rule out all that follows from the changed cards. False on a contradiction."""
        masks = self._masks
        supplies: dict[Supply, None] = {}
        while changed or supplies:
            if not changed:
                if not self._share_out(supplies.popitem()[0], changed):
                    return False
                continue
            card = changed.pop()
            if not masks[card]:
                return False
            supplies.update(dict.fromkeys(self._supplies[card]))
            for before, after, played in self._plays[card]:
                if self._narrow(before, masks[after] | played):
                    changed.append(before)
                if not masks[before] & played and self._narrow(after, masks[before]):
                    changed.append(after)
        return True

    def _share_out(self, supply: Supply, changed: list[int]) -> bool:
        """Where the cards confined to some kinds use those kinds up, no other card can be one."""
        present = [(mask, cards) for mask, cards in enumerate(supply.with_mask) if cards]
        for kinds in range(1, _ANY):
            if supply.room[kinds] > len(supply.cards):
                continue
            confined = sum([cards for mask, cards in present if not mask & ~kinds])
            if confined > supply.room[kinds]:
                return False
            if confined == supply.room[kinds] and any(m & kinds and m & ~kinds for m, _ in present):
                for card in supply.cards:
                    if self._masks[card] & ~kinds and self._narrow(card, ~kinds):
                        changed.append(card)
                break  # the changed cards bring this supply back
        return True

    def _narrow(self, card: int, allowed: int) -> bool:
        mask = self._masks[card]
        if mask & allowed == mask:
            return False
        self._undo.append((card, mask))
        self._set(card, mask & allowed)
        return True

    def _set(self, card: int, mask: int) -> None:
        for supply in self._supplies[card]:
            supply.with_mask[self._masks[card]] -= 1
            supply.with_mask[mask] += 1
        self._masks[card] = mask

"""The trail: where each card went and who saw it, which is all that counting cards can use.

A note is `(what, seat, other, kind)`. `piles` holds what went into each draw pile that the trail
covers. A seat's share of the trail goes into its view, and `sampling` solves it.
"""

from collections.abc import Sequence
from typing import Final, TypeAlias

from deckhands.core.seats import NOBODY
from deckhands.games.sea_of_lies.kinds import NO_CARD

Note: TypeAlias = tuple[int, int, int, int]

DRAWN: Final = 0  # from the draw pile to `seat`, who alone sees it
EXCLUDED: Final = 1  # from the draw pile to the excluded pile, unseen
TURNED_UP: Final = 2  # from the draw pile to the discards
DISCARDED: Final = 3  # from `seat` to the discards
HANDED: Final = 4  # from the discards to `seat`
REVEALED: Final = 5  # from the excluded pile to the discards
SEEN: Final = 6  # `other` sees the card of `seat`
SWAPPED: Final = 7  # `seat` and `other` exchange their cards
RECALLED: Final = 8  # `other` knew the card of `seat` when the trail began
RESHUFFLED: Final = 9

MOST_PILES: Final = 6
"""A trail restarts rather than cover more, so views and sampling cost no more in a long game."""


def seen_by(trail: Sequence[Note], viewer: int) -> list[Note]:
    """The trail with every kind that `viewer` did not see blanked. NOBODY is the onlooker."""
    notes = []
    for note in trail:
        what, seat, other, _ = note
        unseen = viewer != seat if what == DRAWN else what == SEEN and viewer not in (seat, other)
        if unseen or what == EXCLUDED:
            notes.append((what, seat, other, NO_CARD))
        elif what != RECALLED or other == viewer:
            notes.append(note)
    return notes


def known_cards(notes: Sequence[Note], players: int) -> list[int]:
    """From one viewer's notes: the card that each seat was seen to hold and must still have."""
    known = [NO_CARD] * players
    for what, seat, other, kind in notes:
        if what == DISCARDED:
            if known[seat] == kind:
                known[seat] = NO_CARD
        elif what == SWAPPED:
            known[seat], known[other] = known[other], known[seat]
        elif kind != NO_CARD and what in (SEEN, HANDED, RECALLED):
            known[seat] = kind
    return known


def begin(held: Sequence[int], excluded: Sequence[int], earlier: Sequence[Note] = ()) -> list[Note]:
    """A trail that opens with these cards in place, keeping the hands known from `earlier`."""
    trail = [(EXCLUDED, NOBODY, NOBODY, kind) for kind in excluded]
    trail += [(DRAWN, seat, NOBODY, kind) for seat, kind in enumerate(held)]
    for viewer in (NOBODY, *range(len(held))):
        for seat, kind in enumerate(known_cards(seen_by(earlier, viewer), len(held))):
            if kind != NO_CARD:
                trail.append((RECALLED, seat, viewer, kind))
    return trail

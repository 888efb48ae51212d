"""The trail: where each card outside the piles went and who saw it.

A note is `(what, seat, other, kind)`. A seat's share of the trail goes into its view. With the
discards, it is all that counting cards can use, and `sampling` solves it.
"""

from collections.abc import Sequence
from typing import Final, TypeAlias

from mypy_extensions import mypyc_attr

from deckhands.core.seats import MOST_SEATS, NOBODY
from deckhands.games.sea_of_lies.kinds import KINDS, NO_CARD

Note: TypeAlias = tuple[int, ...]

DRAWN: Final = 0  # from the draw pile to `seat`, who alone sees it
EXCLUDED: Final = 1  # from the draw pile to the excluded pile, unseen
DISCARDED: Final = 2  # from `seat` to the discards
HANDED: Final = 3  # from the discards to `seat`
REVEALED: Final = 4  # from the excluded pile to the discards
SEEN: Final = 5  # `other` sees the card of `seat`
SWAPPED: Final = 6  # `seat` and `other` exchange their cards
RESHUFFLED: Final = 7


def _notes(what: int) -> list[list[Note]]:
    kinds = range(len(KINDS))
    return [[(what, seat, NOBODY, kind) for kind in kinds] for seat in range(MOST_SEATS)]


# The commonest notes, built once, by seat and kind.
DRAWS: Final = _notes(DRAWN)
DISCARDS: Final = _notes(DISCARDED)


def seen_by(trail: Sequence[Note], viewer: int) -> list[Note]:
    """The trail with every kind that `viewer` did not see blanked. NOBODY is the onlooker."""
    notes = []
    for note in trail:
        what, seat, other, _ = note
        unseen = viewer != seat if what == DRAWN else what == SEEN and viewer not in (seat, other)
        notes.append((what, seat, other, NO_CARD) if unseen or what == EXCLUDED else note)
    return notes


@mypyc_attr(serializable=True)
class Sightings:
    """For each viewer, the card that each seat was seen to hold and must still have.

    It reads each note of one growing trail once, so a late view costs no more than an early one.
    """

    def __init__(self, players: int) -> None:
        self._players = players
        self._read = 0
        self._has_seen = False  # until then, no other note changes anything
        self._known = [[NO_CARD] * players for _ in range(players + 1)]  # NOBODY's is the last

    def known_to(self, viewer: int, trail: list[Note]) -> list[int]:
        while self._read < len(trail):
            note = trail[self._read]
            self._read += 1
            if note[0] != DRAWN and (self._has_seen or note[0] in (SEEN, HANDED)):
                self._has_seen = True
                for seat in range(NOBODY, self._players):
                    _take_note(note, seat, self._known[seat])
        return self._known[viewer]


def _take_note(note: Note, viewer: int, known: list[int]) -> None:
    what, seat, other, kind = note[0], note[1], note[2], note[3]
    if what == DISCARDED:
        if known[seat] == kind:
            known[seat] = NO_CARD
    elif what == SWAPPED:
        known[seat], known[other] = known[other], known[seat]
    elif what == HANDED or (what == SEEN and kind != NO_CARD and viewer in (seat, other)):
        known[seat] = kind


def begin(held: Sequence[int], excluded: Sequence[int]) -> list[Note]:
    """A trail that opens with these cards in place."""
    trail: list[Note] = [(EXCLUDED, NOBODY, NOBODY, kind) for kind in excluded]
    return trail + [(DRAWN, seat, NOBODY, kind) for seat, kind in enumerate(held)]

"""Small packs of equal cards, in which a lab test can plant a fault."""

from deckhands.packs.loading import pack_from
from support.scenes import character


def equal_characters(count=6):
    return pack_from({"game": "sea-of-lies", "cards": [character(f"c{at}") for at in range(count)]})


def equal_loot(*more):
    """Three captains, four boons, four carry cards and a short day, so that its games are quick."""

    def cards(kind, count, **cells):
        ids = (f"{kind}{at}" for at in range(count))
        return [{"id": one, "name": one.title(), "kind": kind, **cells} for one in ids]

    deck = [
        *cards("captain", 3, draw=2, skill=2),
        *cards("boon", 4, copies=2, value=2, effect="add 2 to a roll"),
        *cards("carry", 4, copies=2, value=2, skill=1),
        *cards("sunset", 1, copies=3),
    ]
    return pack_from({"game": "sunken-crown", "cards": [*deck, *more]})

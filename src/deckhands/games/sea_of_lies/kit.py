"""Sea of Lies on paper: the characters, and the tale cards."""

from typing import Final

from deckhands.core.faces import Face, Kit, Printed, Wording
from deckhands.games.sea_of_lies.cards import LiesPack
from deckhands.games.sea_of_lies.kinds import HOGWASH, KINDS, title
from deckhands.games.sea_of_lies.wording import face

_SYMBOLS: Final = ("muscle-up", "lips", "skeleton-key", "pig")


def kit(pack: LiesPack, house: bool) -> Kit:
    faces = [face(character, house) for character in pack.characters.values()]
    cards = [Printed(one, 1, one.summary, "pirate-captain", _SYMBOLS[:HOGWASH]) for one in faces]
    copies = pack.numbers.copies
    for kind, name in enumerate(KINDS):
        words = "It can only be a lie." if kind == HOGWASH else "Tell it truly, or lie."
        tale = Face(name, title(kind), name, "", (Wording("", words, "pack"),), _SYMBOLS[kind])
        cards.append(Printed(tale, copies, f"One of {copies}", _SYMBOLS[kind]))
    needed = f"coins or beads as crew (about {pack.numbers.goal} for each player)"
    return Kit(tuple(cards), (needed, "a saucer for the Main Deck"))

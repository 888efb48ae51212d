"""Offers: a seat's moves in words, so that no client needs to know a rule."""

from msgspec import Struct


class Part(Struct, frozen=True):
    """One choice on the way to a move, such as the card, the tale or a target."""

    role: str
    value: str
    question: str
    label: str
    detail: str = ""


class Offer(Struct, frozen=True):
    """A legal move, or with `barred` set and no `move`, one that a player might look for.

    Offers that begin with the same parts form one branch of a menu.
    """

    move: str
    parts: tuple[Part, ...]
    label: str
    stakes: str = ""
    odds: float | None = None
    barred: str = ""
    obvious: bool = False  # the one to highlight, where that is not simply the first
    price: int = 0  # to be paid from the seat's purse, together with the move


class Tender(Struct, frozen=True):
    """One card of a purse: the move that pays with it, and what it is worth."""

    move: str
    card: str
    label: str
    value: int


def barred(reason: str, *parts: Part) -> Offer:
    return Offer("", parts, parts[-1].label, barred=reason)

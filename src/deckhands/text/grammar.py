"""Messages that hold other messages: lists, runs of sentences, and what each seat is called."""

from collections.abc import Sequence
from functools import reduce
from typing import Final

from deckhands.text.message import Message, Text, message

YOU: Final = message("grammar-you")


def and_list(items: Sequence[Text]) -> Text:
    if len(items) < 2:
        return items[0] if items else ""
    return message("grammar-and", others=tuple(items[:-1]), last=items[-1])


def or_list(items: Sequence[Text]) -> Text:
    if len(items) < 2:
        return items[0] if items else ""
    return message("grammar-or", others=tuple(items[:-1]), last=items[-1])


def comma_list(items: Sequence[Text]) -> Message:
    return message("grammar-commas", items=tuple(items))


def sentences(*texts: Text) -> Text:
    """A few whole sentences, one after another. Empty ones are left out."""
    said = [text for text in texts if text] or [""]
    return reduce(lambda first, then: message("grammar-sentences", first=first, then=then), said)


def as_label(text: Text) -> Message:
    """With a capital, for a name or a phrase that stands alone."""
    return message("grammar-label", text=text)


def as_sentence(text: Text) -> Message:
    """With a capital and a full stop, for an error's words."""
    return message("grammar-sentence", text=text)


def cut_short(text: Text, longest: int) -> Message:
    return message("grammar-cut-short", text=text, longest=longest)


class Voice:
    """What each seat is called for one listener, whose own seat is "you"."""

    def __init__(self, names: Sequence[Text], you: int | None = None) -> None:
        self._names = names
        self.you = you

    def name(self, seat: int) -> Text:
        """In a catalogue, `$who-person` is `you` or `other`."""
        return YOU if seat == self.you else self._names[seat]

    def names(self, seats: Sequence[int]) -> Text:
        """For more than one seat, `$who-person` is `many`."""
        return and_list([self.name(seat) for seat in seats])

"""Events: the facts of what happened, each with its audience."""

from collections.abc import Iterable
from typing import NamedTuple

from msgspec import Struct


class Event(Struct, frozen=True):
    """A fact, never a sentence. Each game lists its own, tagged with the game's id."""


class Entry(NamedTuple):
    """An event for everyone, or for `audience` alone while the rest get `cover`.

    So all seats receive the same number of events, and the count gives nothing away.
    """

    event: Event
    audience: tuple[int, ...] = ()
    cover: Event | None = None


def seen_by(entries: Iterable[Entry], seat: int | None) -> list[Event]:
    return [
        event if cover is None or seat in audience else cover for event, audience, cover in entries
    ]

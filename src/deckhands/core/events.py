"""The base class of events, and the log entries that say which seats may see each one."""

from collections.abc import Iterable
from typing import NamedTuple

from msgspec import Struct


class Event(Struct, frozen=True):
    """Something that happened, as data and not text. Each game's are tagged with the game's id."""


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

"""Tracks whether each device is at the table, on another of our pages, or gone.

| Gone from    | For         | Then                                     |
| the table    | 30 seconds  | a bot covers its seats                   |
| every page   | 30 seconds  | someone stands in for it as the host     |
| every page   | ten minutes | its people are left out of the next deal |

After a restart the 30-second waits begin afresh for everyone, but the ten minutes go on counting.
"""

from collections import Counter
from collections.abc import Collection, Mapping
from math import inf
from typing import Final

from deckhands.table import pacing
from deckhands.table.persistence import Person

_TIME_OUTS_TO_BE_AWAY: Final = 2


class _Absences:
    """For each missing device, the time at which its allowed absence runs out."""

    def __init__(self, allowed: float) -> None:
        self.allowed = allowed
        self.ends: dict[int, float] = {}

    def track(self, missing: set[int], now: float) -> None:
        self.ends = {device: self.ends.get(device, now + self.allowed) for device in missing}


class Presence:
    def __init__(self, seconds_since_seen: Mapping[int, float], now: float) -> None:
        self.at_table: Collection[int] = ()  # devices, as are the next two
        self.on_any_page: Collection[int] = ()
        self._known: Collection[int] = ()
        self.stand_in: int | None = None  # the person who acts for an absent host
        self.due: float | None = None
        self._now = now
        self._off_table = _Absences(pacing.AWAY_AFTER)
        self._off_site = _Absences(pacing.AWAY_AFTER)
        self._unseen = _Absences(pacing.DEALT_IN_FOR)
        for device, seconds in seconds_since_seen.items():
            self._unseen.ends[device] = now - seconds + pacing.DEALT_IN_FOR
        self._time_outs: Counter[int] = Counter()  # in a row, by person

    def track(self, devices: set[int], at_table: set[int], elsewhere: set[int], now: float) -> None:
        """To be called when connections change, and when `due` comes."""
        self._known, self.at_table, self.on_any_page = devices, at_table, at_table | elsewhere
        self._now = max(self._now, now)
        self._off_table.track(devices - at_table, now)
        self._off_site.track(devices - at_table - elsewhere, now)
        self._unseen.track(devices - at_table - elsewhere, now)
        kinds = self._off_table, self._off_site, self._unseen
        ends = (end for kind in kinds for end in kind.ends.values())
        self.due = min((end for end in ends if end > self._now), default=None)

    def wait_afresh(self) -> None:
        """Restarts the 30-second waits after a stall of the server. Call `track` next."""
        for kind in (self._off_table, self._off_site):
            kind.ends = {device: end for device, end in kind.ends.items() if end <= self._now}

    def seconds_since_seen(self, now: float) -> dict[int, float]:
        ends, allowed = self._unseen.ends, self._unseen.allowed
        return {one: now - ends[one] + allowed if one in ends else 0.0 for one in self._known}

    def time_out(self, person: int) -> None:
        self._time_outs[person] += 1

    def tap(self, person: int) -> bool:
        """Notes that the person has acted. Returns whether time-outs had marked them away."""
        return self._time_outs.pop(person, 0) >= _TIME_OUTS_TO_BE_AWAY

    def forgive_time_outs(self) -> None:
        self._time_outs.clear()

    def is_away(self, person: Person) -> bool:
        """Whether the person is away from their seat, so that a bot covers it."""
        return self._has_run_out(self._off_table, person)

    def is_present(self, person: Person) -> bool:
        return person.device in self.at_table and not self.is_away(person)

    def is_absent(self, person: Person) -> bool:
        """Whether the person is gone from all our pages, or keeps running out of time."""
        return self._has_run_out(self._off_site, person)

    def can_be_dealt_in(self, person: Person) -> bool:
        return (
            person.device in self._known and self._unseen.ends.get(person.device, inf) > self._now
        )

    def _has_run_out(self, absences: _Absences, person: Person) -> bool:
        return (
            person.device not in self._known
            or absences.ends.get(person.device, inf) <= self._now
            or self._time_outs[person.id] >= _TIME_OUTS_TO_BE_AWAY
        )

"""Who is there just now. None of it is stored: after a restart, everyone has just dropped."""

from collections import Counter
from collections.abc import Collection
from typing import Final

from deckhands.table import pacing
from deckhands.table.ledger import Person

_TIME_OUTS_TO_BE_AWAY: Final = 2


class Presence:
    def __init__(self, stored: Collection[int]) -> None:
        self.connected: Collection[int] = ()  # devices, as are the next three
        self._unseen = set(stored)  # since the table came into memory
        self._away_at: dict[int, float] = {}
        self._gone: set[int] = set()
        self._time_outs: Counter[int] = Counter()  # in a row, by person

    @property
    def due(self) -> float | None:
        return min(self._away_at.values(), default=None)

    def track(self, devices: set[int], connected: set[int], now: float) -> None:
        """Starts the wait for each device without a connection, and forgets the revoked ones."""
        self.connected = connected
        self._unseen -= connected
        self._gone &= devices - connected
        self._away_at = {
            device: self._away_at.get(device, now + pacing.AWAY_AFTER)
            for device in devices - connected - self._gone
        }

    def tick(self, now: float) -> bool:
        """Whether anyone has now been without a connection for too long."""
        late = [device for device, when in self._away_at.items() if when <= now]
        self._gone.update(late)
        for device in late:
            del self._away_at[device]
        return bool(late)

    def time_out(self, person: int) -> None:
        self._time_outs[person] += 1

    def tap(self, person: int) -> bool:
        """Whether that brought the person back."""
        return self._time_outs.pop(person, 0) >= _TIME_OUTS_TO_BE_AWAY

    def forgive_time_outs(self) -> None:
        self._time_outs.clear()

    def is_away(self, person: Person) -> bool:
        return person.device in self._gone or self._time_outs[person.id] >= _TIME_OUTS_TO_BE_AWAY

    def is_present(self, person: Person) -> bool:
        return person.device in self.connected and not self.is_away(person)

    def can_be_dealt_in(self, person: Person) -> bool:
        """Someone who has just dropped can, but not someone who was last here another day."""
        return person.device not in self._unseen and not self.is_away(person)

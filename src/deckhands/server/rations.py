"""Rations: so many in a period, all at once if need be, and earned back steadily."""

from collections.abc import Callable
from ipaddress import IPv6Address, ip_network
from typing import Final

from deckhands.protocol.refusals import RefusedError

_MOST_ADDRESSES: Final = 50_000


class Ration:
    def __init__(self, size: int, period: float, now: float) -> None:
        self._size = size
        self._per_second = size / period
        self._left = float(size)
        self._counted_at = now

    def has_one(self, now: float) -> bool:
        self._left = min(self._size, self._left + (now - self._counted_at) * self._per_second)
        self._counted_at = now
        return self._left >= 1

    def take(self, now: float) -> bool:
        if has_one := self.has_one(now):
            self._left -= 1
        return has_one


class RationsByAddress:
    def __init__(self, size: int, period: float, what: str, clock: Callable[[], float]) -> None:
        self._size = size
        self._period = period
        self._what = what
        self._clock = clock
        self._rations: dict[str, Ration] = {}  # the one used last comes last

    def check(self, address: str) -> None:
        ration = self._rations.get(_household(address))
        if ration is not None and not ration.has_one(self._clock()):
            raise RefusedError(
                "too_fast", f"too many {self._what} from your address; wait a little"
            )

    def take(self, address: str) -> None:
        self.check(address)
        key, now = _household(address), self._clock()
        known = self._rations.pop(key, None)
        self._rations[key] = Ration(self._size, self._period, now) if known is None else known
        self._rations[key].take(now)
        if len(self._rations) > _MOST_ADDRESSES:
            del self._rations[next(iter(self._rations))]


def _household(address: str) -> str:
    """Under IPv6, one household has a whole /64 to choose from."""
    try:
        parsed = IPv6Address(address.partition("%")[0])
    except ValueError:
        return address
    return str(parsed.ipv4_mapped or ip_network((parsed, 64), strict=False))

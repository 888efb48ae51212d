"""Rate limits by address and by token, and the count of wrong codes."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from ipaddress import IPv6Address, ip_network
from typing import Final

from starlette.requests import HTTPConnection

from deckhands.protocol.refusals import RefusedError
from deckhands.service.limits import Limits
from deckhands.table.codes import hashed
from deckhands.text.message import message

_MOST_ADDRESSES: Final = 50_000

_MINUTE: Final = 60
_HOUR: Final = 3600


class TokenBucket:
    """Allows `size` uses in each `period`. They can come in one burst, and refill steadily."""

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


class BucketsByAddress:
    def __init__(self, size: int, period: float, what: str, clock: Callable[[], float]) -> None:
        self._size = size
        self._period = period
        self._what = what
        self._clock = clock
        self._buckets: dict[str, TokenBucket] = {}  # the one used last comes last

    def check(self, address: str) -> None:
        bucket = self._buckets.get(_household(address))
        if bucket is not None and not bucket.has_one(self._clock()):
            raise RefusedError("too_fast", message("server-too-many", what=self._what))

    def take(self, address: str) -> None:
        self.check(address)
        key, now = _household(address), self._clock()
        known = self._buckets.pop(key, None)
        self._buckets[key] = TokenBucket(self._size, self._period, now) if known is None else known
        self._buckets[key].take(now)
        if len(self._buckets) > _MOST_ADDRESSES:
            del self._buckets[next(iter(self._buckets))]


def _household(address: str) -> str:
    """Under IPv6, one household has a whole /64 to choose from."""
    try:
        parsed = IPv6Address(address.partition("%")[0])
    except ValueError:
        return address
    return str(parsed.ipv4_mapped or ip_network((parsed, 64), strict=False))


class RateLimits:
    """The rate limits that a request passes on its way to the service."""

    def __init__(self, limits: Limits, clock: Callable[[], float]) -> None:
        def limit(size: int, period: float, what: str) -> BucketsByAddress:
            return BucketsByAddress(size, period, what, clock)

        self._requests = limit(limits.requests, _MINUTE, "requests")
        self._token_requests = limit(limits.requests, _MINUTE, "requests")
        self._new_tables = limit(limits.new_tables, _HOUR, "tables")
        self._new_drafts = limit(limits.new_drafts, 24 * _HOUR, "drafts")
        self._wrong_codes = limit(limits.wrong_codes, _HOUR, "codes")

    def count_request(self, caller: HTTPConnection) -> None:
        self._requests.take(_address_of(caller))

    def count_draft_blocks(self, caller: HTTPConnection, blocks: int) -> None:
        self._new_drafts.check(_address_of(caller))
        for _ in range(blocks):
            self._new_drafts.take(_address_of(caller))

    def count_new_table(self, caller: HTTPConnection) -> None:
        self._new_tables.take(_address_of(caller))

    @contextmanager
    def counting_token_use(self, caller: HTTPConnection, token: str) -> Iterator[None]:
        """Counts a request with a token: against the token if it is good, or else the address."""
        self._token_requests.check(hashed(token))
        try:
            with self.counting_wrong_codes(caller, with_token=True):
                yield
        except RefusedError:
            self.count_request(caller)
            raise
        self._token_requests.take(hashed(token))

    @contextmanager
    def counting_wrong_codes(
        self, caller: HTTPConnection, with_token: bool = False
    ) -> Iterator[None]:
        """Counts wrong codes and tokens. Past the limit, an address learns nothing of any code.

        A good token still gets in, so one guest's typing cannot lock a party out of its game.
        """
        if not with_token:
            self._wrong_codes.check(_address_of(caller))
        try:
            yield
        except RefusedError as error:
            if error.reason in ("no_such_table", "bad_token"):
                self._wrong_codes.take(_address_of(caller))
            raise


def _address_of(caller: HTTPConnection) -> str:
    return caller.client.host if caller.client else ""

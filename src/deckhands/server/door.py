"""The checks that every request passes on its way to a table."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Final

from starlette.requests import HTTPConnection

from deckhands.protocol.refusals import RefusedError
from deckhands.server.addresses import Site
from deckhands.server.hall import Hall
from deckhands.server.rations import RationsByAddress
from deckhands.table.codes import hashed

_MINUTE: Final = 60
_HOUR: Final = 3600


class Door:
    def __init__(self, hall: Hall, site: Site) -> None:
        limits, clock = hall.limits, hall.clock
        self.hall = hall
        self.site = site
        self._requests = RationsByAddress(limits.requests, _MINUTE, "requests", clock)
        self._token_requests = RationsByAddress(limits.requests, _MINUTE, "requests", clock)
        self._new_tables = RationsByAddress(limits.new_tables, _HOUR, "new tables and packs", clock)
        self._wrong_codes = RationsByAddress(limits.wrong_codes, _HOUR, "wrong codes", clock)

    def knock(self, caller: HTTPConnection) -> None:
        self._requests.take(address_of(caller))

    def site_for(self, caller: HTTPConnection) -> Site:
        """Someone who came by another of this computer's addresses gets links by that one."""
        site, used = self.site, f"http://{caller.headers.get('host')}"
        if used not in site.other_bases:
            return site
        others = (base for base in (site.base, *site.other_bases) if base != used)
        return Site(used, site.reach, tuple(others))

    def check_origin(self, caller: HTTPConnection) -> None:
        if not self.site.welcomes(caller.headers.get("origin"), caller.headers.get("host", "")):
            text = f"pages from other sites cannot use this server, which is at {self.site.base}"
            raise RefusedError("forbidden", text)

    def count_new_table(self, caller: HTTPConnection) -> None:
        self._new_tables.take(address_of(caller))

    @contextmanager
    def showing(self, caller: HTTPConnection, token: str) -> Iterator[None]:
        """In place of `knock`. A good token has its own ration, which no neighbour can spend."""
        self._token_requests.check(hashed(token))
        try:
            with self.guessing(caller, with_token=True):
                yield
        except RefusedError:
            self.knock(caller)
            raise
        self._token_requests.take(hashed(token))

    @contextmanager
    def guessing(self, caller: HTTPConnection, with_token: bool = False) -> Iterator[None]:
        """Counts wrong codes and tokens. Past the limit, an address learns nothing of any code.

        A good token still gets in, so one guest's typing cannot lock a party out of its game.
        """
        if not with_token:
            self._wrong_codes.check(address_of(caller))
        try:
            yield
        except RefusedError as error:
            if error.reason in ("no_such_table", "bad_token"):
                self._wrong_codes.take(address_of(caller))
            raise


def address_of(caller: HTTPConnection) -> str:
    return caller.client.host if caller.client else ""

"""The protocol's HTTP requests. Each blocks, and raises a `DeckhandsError` if it fails."""

import secrets
import time
import warnings
from collections.abc import Mapping, Sequence
from contextlib import suppress
from http.client import HTTPException
from typing import Final, cast
from urllib.error import HTTPError, URLError
from urllib.parse import urljoin, urlsplit
from urllib.request import HTTPRedirectHandler, Request, build_opener

from msgspec.structs import replace

from deckhands.client.links import Link, link_in, server_in
from deckhands.core.errors import DeckhandsError, PackWarning, SetupError
from deckhands.core.problems import Problem
from deckhands.protocol import API, VERSION
from deckhands.protocol.bodies import Hint, MoveLink, PackTaken, TableInfo, Ticket
from deckhands.protocol.codec import decode_body
from deckhands.protocol.refusals import Reason, Refusal, RefusedError
from deckhands.text.user_text import printable
from deckhands.text.wording import encode

_SECONDS_TO_ANSWER: Final = 20
_LARGEST_REPLY: Final = 16 * 2**20
_WAITS_BEFORE_JOINING_AGAIN: Final = (0.5, 2.0)


class _UnreachableError(RefusedError):
    pass


class _RedirectedError(RefusedError):
    def __init__(self, server: str, target: str) -> None:
        text = f"{server} sends its visitors to {target}. If you trust that address, use it instead"
        super().__init__("unavailable", printable(text))
        self.target = target


class _NoRedirects(HTTPRedirectHandler):
    """Follows no redirect, so that a token or secret goes only to the address it was meant for."""

    def redirect_request(self, *_: object, **__: object) -> None:
        return None


def settled(link: str) -> Link:
    """A table's link, moved up to HTTPS if its server asks for that."""
    table = link_in(link)
    return table._replace(server=_settled(table.server))


def open_table(server: str, name: str, *, plays: bool = True, **settings: object) -> Ticket:
    """Opens a table with you as its host."""
    server = server_in(server)
    if "/t/" in server.lower():
        raise SetupError("that is a table's link, not a server's address: use deckhands join")
    server = _settled(server)
    return _ticket(
        server, f"{server}{API}/tables", {"name": name, "plays": plays, "settings": settings}
    )


def join_table(link: str, name: str | None = None) -> Ticket:
    """Joins a table, or with no name, watches it."""
    return _join(settled(link), {"name": name})


def move_here(table: Link, secret: str) -> Ticket:
    """Moves a seat here with the secret from a move link. `table` must come from `settled`."""
    return _join(table, {"move": secret})


def new_move_link(ticket: Ticket, person: int) -> str:
    url = f"{link_in(ticket.link).api}/people/{person}/link"
    return decode_body(_request("POST", url, b"", ticket.token), MoveLink).link


def cancel_move_link(ticket: Ticket, person: int) -> None:
    _request("DELETE", f"{link_in(ticket.link).api}/people/{person}/link", None, ticket.token)


def game_at(link: str) -> str:
    url = link_in(link).api
    try:
        return decode_body(_request("GET", url, None), TableInfo).game
    except RefusedError as error:
        raise _not_ours(url) if error.reason == "malformed" else error from None


def use_pack(ticket: Ticket, content: bytes | None) -> None:
    """As the host, chooses the next match's cards: a pack file's bytes, or None for the house's."""
    for remark in send_pack(ticket, content):
        warnings.warn(str(remark), PackWarning, stacklevel=2)


def send_pack(ticket: Ticket, content: bytes | None) -> Sequence[Problem]:
    """Uploads a pack, or None for the house pack. Returns the server's remarks on it."""
    url = f"{link_in(ticket.link).api}/pack"
    if content is None:
        _request("DELETE", url, None, ticket.token)
        return ()
    reply = _request("PUT", f"{url}?remarks=true", content, ticket.token)
    return decode_body(reply, PackTaken).remarks


def download_record(ticket: Ticket, match: int) -> bytes:
    """The record of a match that has ended, as the content of a TOML file."""
    return _request("GET", f"{link_in(ticket.link).api}/matches/{match}/record", None, ticket.token)


def ask_hint(ticket: Ticket) -> Hint:
    return decode_body(
        _request("GET", f"{link_in(ticket.link).api}/hint", None, ticket.token), Hint
    )


def check_ticket(ticket: Ticket) -> None:
    _request("GET", f"{link_in(ticket.link).api}/ticket", None, ticket.token)


def refused(reason: str, text: str) -> RefusedError:
    return RefusedError(cast(Reason, reason), "\n".join(map(printable, text.splitlines())))


def _settled(server: str) -> str:
    """Follows a redirect to HTTPS before any secret is sent, since plain HTTP is unencrypted."""
    if server.startswith("https:"):
        return server
    try:
        _request("GET", f"{server}{API}/", None)
    except _RedirectedError as error:
        target = server_in(error.target)
        is_same_host = urlsplit(target).hostname == urlsplit(server).hostname
        if not (is_same_host and target.startswith("https:")):
            raise
        return target
    except _UnreachableError:
        raise
    except RefusedError:
        pass  # nothing is at that path, and only the redirect matters
    return server


def _join(table: Link, body: Mapping[str, object]) -> Ticket:
    """Retries with the same key, so that a lost reply does not add a second player."""
    body = {**body, "key": secrets.token_urlsafe(24)}
    for wait in _WAITS_BEFORE_JOINING_AGAIN:
        with suppress(_UnreachableError):
            return _ticket(table.server, f"{table.api}/join", body)
        time.sleep(wait)
    return _ticket(table.server, f"{table.api}/join", body)


def _ticket(server: str, url: str, body: Mapping[str, object]) -> Ticket:
    try:
        content = encode(body)
    except (TypeError, UnicodeError) as error:
        raise RefusedError("malformed", f"that cannot be sent: {error}") from None
    reply = _request("POST", url, content)
    try:
        ticket = decode_body(reply, Ticket)
        # The address that worked is kept, since a public one may not from here.
        return replace(ticket, link=str(link_in(str(Link(server, ticket.code)))))
    except DeckhandsError:
        raise _not_ours(url) from None


def _request(method: str, url: str, body: bytes | None, token: str = "") -> bytes:
    request = Request(url, body, {"user-agent": f"deckhands/{VERSION}"}, method=method)
    if token:
        request.add_unredirected_header("authorization", f"Bearer {token}")
    try:
        with build_opener(_NoRedirects).open(request, timeout=_SECONDS_TO_ANSWER) as reply:
            return cast(bytes, reply.read(_LARGEST_REPLY))
    except HTTPError as error:
        with error:
            raise _refusal_in(error, url) from None
    except (OSError, HTTPException, ValueError) as error:
        cause = error.reason if isinstance(error, URLError) else error
        words = (getattr(cause, "strerror", None) or str(cause)).lower()
        text = printable(f"{_server_of(url)} cannot be reached: {words}")
        raise _UnreachableError("unavailable", text) from None


def _refusal_in(reply: HTTPError, url: str) -> RefusedError:
    with suppress(ValueError):
        target = urljoin(url, reply.headers.get("location", ""))
        if reply.code // 100 == 3 and API in target and _server_of(target) != _server_of(url):
            return _RedirectedError(_server_of(url), _server_of(target))
    try:
        refusal = decode_body(reply.read(_LARGEST_REPLY), Refusal)
    except (DeckhandsError, OSError, HTTPException):
        return _not_ours(url, f" (it answered {reply.code})")
    return refused(refusal.reason, refusal.text)


def _not_ours(url: str, detail: str = "") -> RefusedError:
    return refused("unavailable", f"no Deckhands server answers at {_server_of(url)}{detail}")


def _server_of(url: str) -> str:
    return url.rpartition(API)[0]

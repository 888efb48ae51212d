"""The protocol's HTTP requests. Each blocks, and raises a `DeckhandsError` if it fails.

With a `language`, the server words its replies and refusals in that language.
"""

import secrets
import socket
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

from deckhands.client.links import Link, in_language, link_in, server_in
from deckhands.core.errors import DeckhandsError, PackWarning, SetupError
from deckhands.core.problems import Problem
from deckhands.protocol import API, VERSION
from deckhands.protocol.bodies import Hint, MoveLink, PackTaken, TableInfo, Ticket
from deckhands.protocol.codec import decode_body
from deckhands.protocol.refusals import Reason, Refusal, RefusedError
from deckhands.text.message import ENGLISH, Text, message
from deckhands.text.user_text import printable
from deckhands.text.wording import encode

_SECONDS_TO_ANSWER: Final = 20
_LARGEST_REPLY: Final = 16 * 2**20
_WAITS_BEFORE_JOINING_AGAIN: Final = (0.5, 2.0)


class _UnreachableError(RefusedError):
    pass


class _RedirectedError(RefusedError):
    def __init__(self, server: str, target: str) -> None:
        text = message("client-redirected", server=printable(server), target=printable(target))
        super().__init__("unavailable", text)
        self.target = target


class _NoRedirects(HTTPRedirectHandler):
    """Follows no redirect, so that a token or secret goes only to the address it was meant for."""

    def redirect_request(self, *_: object, **__: object) -> None:
        return None


def settled(link: str) -> Link:
    """A table's link, moved up to HTTPS if its server asks for that."""
    table = link_in(link)
    return table._replace(server=_settled(table.server))


def open_table(
    server: str, name: str, *, plays: bool = True, language: str = ENGLISH, **settings: object
) -> Ticket:
    """Opens a table with you as its host."""
    server = server_in(server)
    if "/t/" in server.lower():
        raise SetupError(message("client-link-for-a-server"))
    server, body = _settled(server), {"name": name, "plays": plays, "settings": settings}
    return _ticket(server, in_language(f"{server}{API}/tables", language), body)


def join_table(link: str, name: str | None = None, *, language: str = ENGLISH) -> Ticket:
    """Joins a table, or with no name, watches it."""
    return _join(settled(link), {"name": name}, language)


def move_here(table: Link, secret: str, *, language: str = ENGLISH) -> Ticket:
    """Moves a seat here with the secret from a move link. `table` must come from `settled`."""
    return _join(table, {"move": secret}, language)


def new_move_link(ticket: Ticket, person: int, *, language: str = ENGLISH) -> str:
    reply = _ask_table(ticket, language, "POST", f"people/{person}/link", b"")
    return decode_body(reply, MoveLink).link


def cancel_move_link(ticket: Ticket, person: int, *, language: str = ENGLISH) -> None:
    _ask_table(ticket, language, "DELETE", f"people/{person}/link")


def game_at(link: str) -> str:
    url = link_in(link).api
    try:
        return decode_body(_request("GET", url, None), TableInfo).game
    except RefusedError as error:
        raise _not_ours(url) if error.reason == "malformed" else error from None


def use_pack(ticket: Ticket, content: bytes | None, *, language: str = ENGLISH) -> None:
    """As the host, chooses the next match's cards: a pack file's bytes, or None for the house's."""
    for remark in send_pack(ticket, content, language=language):
        warnings.warn(str(remark), PackWarning, stacklevel=2)


def send_pack(
    ticket: Ticket, content: bytes | None, *, language: str = ENGLISH
) -> Sequence[Problem]:
    """Uploads a pack, or None for the house pack. Returns the server's remarks on it."""
    if content is None:
        _ask_table(ticket, language, "DELETE", "pack")
        return ()
    reply = _ask_table(ticket, language, "PUT", "pack?remarks=true", content)
    return decode_body(reply, PackTaken).remarks


def download_record(ticket: Ticket, match: int, *, language: str = ENGLISH) -> bytes:
    """The record of a match that has ended, as the content of a TOML file."""
    return _ask_table(ticket, language, "GET", f"matches/{match}/record")


def ask_hint(ticket: Ticket, *, language: str = ENGLISH) -> Hint:
    return decode_body(_ask_table(ticket, language, "GET", "hint"), Hint)


def check_ticket(ticket: Ticket, *, language: str = ENGLISH) -> None:
    _ask_table(ticket, language, "GET", "ticket")


def refused(reason: str, text: Text) -> RefusedError:
    """From a server's own words, which may hold anything."""
    return RefusedError(cast(Reason, reason), "\n".join(map(printable, str(text).splitlines())))


def _ask_table(
    ticket: Ticket, language: str, method: str, path: str, body: bytes | None = None
) -> bytes:
    url = in_language(f"{link_in(ticket.link).api}/{path}", language)
    return _request(method, url, body, ticket.token)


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


def _join(table: Link, body: Mapping[str, object], language: str) -> Ticket:
    """Retries with the same key, so that a lost reply does not add a second player."""
    body = {**body, "key": secrets.token_urlsafe(24)}
    url = in_language(f"{table.api}/join", language)
    for wait in _WAITS_BEFORE_JOINING_AGAIN:
        with suppress(_UnreachableError):
            return _ticket(table.server, url, body)
        time.sleep(wait)
    return _ticket(table.server, url, body)


def _ticket(server: str, url: str, body: Mapping[str, object]) -> Ticket:
    try:
        content = encode(body)
    except (TypeError, UnicodeError) as error:
        raise RefusedError("malformed", message("client-cannot-send", why=str(error))) from None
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
        text = message("client-unreachable", server=printable(_server_of(url)), why=_why(cause))
        raise _UnreachableError("unavailable", text) from None


def _why(cause: object) -> Text:
    """The system words its errors in English, so the usual ones have messages."""
    match cause:
        case ConnectionRefusedError():
            return message("client-why-refused")
        case ConnectionResetError():
            return message("client-why-reset")
        case TimeoutError():
            return message("client-why-timed-out")
        case socket.gaierror():
            return message("client-why-unknown-name")
    return printable((getattr(cause, "strerror", None) or str(cause)).lower())


def _refusal_in(reply: HTTPError, url: str) -> RefusedError:
    with suppress(ValueError):
        target = urljoin(url, reply.headers.get("location", ""))
        if reply.code // 100 == 3 and API in target and _server_of(target) != _server_of(url):
            return _RedirectedError(_server_of(url), _server_of(target))
    try:
        refusal = decode_body(reply.read(_LARGEST_REPLY), Refusal)
    except (DeckhandsError, OSError, HTTPException):
        return _not_ours(url, reply.code)
    return refused(refusal.reason, refusal.text)


def _not_ours(url: str, status: int = 0) -> RefusedError:
    text = message("client-not-ours", server=printable(_server_of(url)), status=status)
    return RefusedError("unavailable", text)


def _server_of(url: str) -> str:
    return url.rpartition(API)[0]

"""The protocol's HTTP requests. Each blocks, and raises a `DeckhandsError` if it fails."""

from collections.abc import Mapping
from http.client import HTTPException
from typing import Final, cast
from urllib.error import HTTPError, URLError
from urllib.request import Request, urlopen

from msgspec.structs import replace

from deckhands.client.links import Link, link_in, server_in
from deckhands.core.errors import DeckhandsError, SetupError
from deckhands.core.text import printable
from deckhands.protocol import API, VERSION
from deckhands.protocol.bodies import Glimpse, Hint, Ticket
from deckhands.protocol.codec import decode_body, encode
from deckhands.protocol.refusals import Reason, Refusal, RefusedError

_SECONDS_TO_ANSWER: Final = 20
_LARGEST_REPLY: Final = 16 * 2**20


def open_table(server: str, name: str, *, plays: bool = True, **settings: object) -> Ticket:
    """Opens a table with you as its host."""
    server = server_in(server)
    if "/t/" in server:
        raise SetupError("that is a table's link, not a server's address: use deckhands join")
    return _ticket(
        server, f"{server}{API}/tables", {"name": name, "plays": plays, "settings": settings}
    )


def join_table(link: str, name: str | None = None) -> Ticket:
    """Joins a table, or with no name, watches it."""
    table = link_in(link)
    return _ticket(table.server, f"{table.api}/join", {"name": name})


def game_at(link: str) -> str:
    url = link_in(link).api
    try:
        return decode_body(_request("GET", url, None), Glimpse).game
    except RefusedError as error:
        raise _not_ours(url) if error.reason == "malformed" else error from None


def use_pack(ticket: Ticket, content: bytes | None) -> None:
    """As the host, chooses the next match's cards: a pack file's bytes, or None for the house's."""
    _request(
        "PUT" if content is not None else "DELETE",
        f"{link_in(ticket.link).api}/pack",
        content,
        ticket.token,
    )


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
        with urlopen(request, timeout=_SECONDS_TO_ANSWER) as reply:
            return cast(bytes, reply.read(_LARGEST_REPLY))
    except HTTPError as error:
        with error:
            raise _refusal_in(error, url) from None
    except (OSError, HTTPException, ValueError) as error:
        cause = error.reason if isinstance(error, URLError) else error
        words = (getattr(cause, "strerror", None) or str(cause)).lower()
        raise refused("unavailable", f"{_server_of(url)} cannot be reached: {words}") from None


def _refusal_in(reply: HTTPError, url: str) -> RefusedError:
    try:
        refusal = decode_body(reply.read(_LARGEST_REPLY), Refusal)
    except (DeckhandsError, OSError, HTTPException):
        return _not_ours(url, f" (it answered {reply.code})")
    return refused(refusal.reason, refusal.text)


def _not_ours(url: str, detail: str = "") -> RefusedError:
    return refused("unavailable", f"no Deckhands server answers at {_server_of(url)}{detail}")


def _server_of(url: str) -> str:
    return url.rpartition(API)[0]

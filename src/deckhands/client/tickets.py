"""Saves the user's table tokens on disk, so that joining a table again finds the same seat."""

from contextlib import suppress
from pathlib import Path
from typing import Final

import msgspec

from deckhands.client.data_folder import data_folder
from deckhands.client.http_requests import check_ticket
from deckhands.client.language import current_language
from deckhands.client.links import Link
from deckhands.files import replace_file, writing_to
from deckhands.protocol.bodies import Ticket
from deckhands.protocol.refusals import RefusedError
from deckhands.table.codes import hashed

_FORMAT: Final = 1


class _Kept(msgspec.Struct):
    format: int
    name: str
    link: str
    token: str
    is_bot: bool = False
    moved_by: str = ""  # the hash of the used secret, so that the same command works again


def remember(
    ticket: Ticket, link: Link, name: str, is_bot: bool = False, secret: str | None = None
) -> None:
    """Saves each ticket in a file of its own, so that two people can share a computer."""
    path = _folder() / f"{link.code}-{hashed(ticket.token)[:12]}.json"
    with writing_to(path.parent):
        path.parent.mkdir(parents=True, exist_ok=True)
    kept = _Kept(_FORMAT, name, str(link), ticket.token, is_bot, hashed(secret) if secret else "")
    replace_file(path, msgspec.json.encode(kept), private=True)


def recall(
    link: Link, name: str | None, is_bot: bool = False, secret: str | None = None
) -> Ticket | None:
    """The latest ticket for this table, if it is still good: by this name or secret, if given."""
    ticket = _latest(link, name, is_bot, secret)
    try:
        if ticket is not None:
            check_ticket(ticket, language=current_language())
    except RefusedError as error:
        if error.reason != "bad_token":
            raise
        return None
    return ticket


def _latest(link: Link, name: str | None, is_bot: bool, secret: str | None) -> Ticket | None:
    found = []
    for path in _folder().glob(f"{link.code}-*.json"):
        with suppress(OSError, ValueError, msgspec.DecodeError):
            kept = msgspec.json.decode(path.read_bytes(), type=_Kept)
            is_theirs = name is None or kept.name.casefold() == name.casefold()
            if secret is not None:
                is_theirs = kept.moved_by == hashed(secret)
            if (
                kept.format <= _FORMAT
                and (kept.link.lower(), kept.is_bot) == (str(link).lower(), is_bot)
                and is_theirs
            ):
                found.append((path.stat().st_mtime_ns, kept.token))
    return Ticket(link.code, str(link), max(found)[1]) if found else None


def _folder() -> Path:
    return data_folder() / "tickets"

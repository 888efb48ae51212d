"""Parses the server addresses and table links that people type or paste."""

import re
from typing import Final, NamedTuple
from urllib.parse import quote, unquote, urlsplit

from deckhands.core.errors import SetupError
from deckhands.protocol import API
from deckhands.table.codes import tidy_code
from deckhands.text.message import ENGLISH, message
from deckhands.text.user_text import printable, quoted

_ROUND_A_LINK: Final = " \t\r\n<>(){}\"'`*.,;!?\u2018\u2019\u201c\u201d\u00ab\u00bb\u2026\u3002"
_EXAMPLE: Final = "http://192.168.1.20:8000/t/BKTRM"


class Link(NamedTuple):
    server: str
    code: str

    def __str__(self) -> str:
        return f"{self.server}/t/{self.code}"

    @property
    def api(self) -> str:
        return f"{self.server}{API}/tables/{self.code}"

    @property
    def socket(self) -> str:
        return f"ws{self.api.removeprefix('http')}/socket"


def server_in(typed: str) -> str:
    """Parses a server's address. With no scheme, it is plain HTTP, as on a home network."""
    address = typed.strip().strip("<>\"'")
    try:
        parts = urlsplit(address if "://" in address else f"http://{address}")
        is_sound = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        is_sound = False
    if not is_sound or " " in parts.netloc or "@" in parts.netloc or printable(address) != address:
        raise SetupError(message("client-not-a-server", typed=quoted(typed)))
    return f"{parts.scheme}://{parts.netloc}{parts.path.rstrip('/')}"


def link_in(typed: str) -> Link:
    """Finds a table's link in pasted text, ignoring whatever comes before or after it."""
    start = re.search("https?://", typed, re.IGNORECASE)
    address = typed[start.start() if start else 0 :].strip(_ROUND_A_LINK)
    if not (found := re.fullmatch("(.+://.+)/[tT]/(.*)", server_in(address))):
        raise SetupError(message("client-not-a-link", typed=quoted(typed), example=_EXAMPLE))
    server, code = found[1], unquote(found[2])
    first_word = re.split(r"[^\w-]", code)[0]
    if (tidy := tidy_code(code) or tidy_code(first_word)) is None:
        raise SetupError(message("client-not-a-code", typed=quoted(code)))
    return Link(server, tidy)


def in_language(url: str, language: str) -> str:
    """A server answers in English unless the address asks for another language."""
    if language == ENGLISH:
        return url
    return f"{url}{'&' if '?' in url else '?'}language={quote(language)}"


def move_secret_in(typed: str) -> str | None:
    """The secret in a link that moves a seat to a new device, or None if there is none."""
    found = re.search(r"#move=([A-Za-z0-9_-]*)", typed)
    return found[1] if found else None

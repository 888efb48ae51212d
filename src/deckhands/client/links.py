"""The addresses that people type or paste."""

from typing import NamedTuple
from urllib.parse import unquote, urlsplit

from deckhands.core.errors import SetupError
from deckhands.core.text import printable, quoted
from deckhands.protocol import API
from deckhands.table.codes import tidy_code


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
    """Without a scheme, it is plain HTTP, as on a home network."""
    address = typed.strip().strip("<>\"'")
    try:
        parts = urlsplit(address if "://" in address else f"http://{address}")
        is_sound = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        is_sound = False
    if not is_sound or " " in parts.netloc or "@" in parts.netloc or printable(address) != address:
        raise SetupError(f"{quoted(typed)} is not the address of a server")
    return f"{parts.scheme}://{parts.netloc}{parts.path.rstrip('/')}"


def link_in(typed: str) -> Link:
    server, slash, code = server_in(typed).rpartition("/t/")
    if not slash:
        raise SetupError(
            f"{quoted(typed)} is not a table's link, which has a server and a code, like "
            "http://192.168.1.20:8000/t/BKTRM. To open a new table, use deckhands host"
        )
    if (tidy := tidy_code(unquote(code))) is None:
        raise SetupError(f"{quoted(code)} is not a table's code, which is five consonants")
    return Link(server, tidy)

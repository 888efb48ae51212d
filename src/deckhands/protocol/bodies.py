"""The bodies of HTTP requests and replies."""

from msgspec import Struct

from deckhands.protocol.messages import Phase
from deckhands.protocol.settings import Changes


class OpenTable(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    plays: bool = True
    settings: Changes = Changes()


class JoinTable(Struct, frozen=True, forbid_unknown_fields=True):
    name: str | None = None  # None to watch


class Ticket(Struct, frozen=True):
    """The way in for one device. The token is a secret, and the link is for sharing."""

    code: str
    link: str
    token: str


class Glimpse(Struct, frozen=True):
    """What a code alone tells of a table."""

    code: str
    game: str
    phase: Phase
    people: int
    locked: bool

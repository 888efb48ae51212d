"""All that a client is told, and all that it can ask for."""

from typing import TypeAlias

from msgspec import Struct

from deckhands.core.events import Event
from deckhands.core.offers import Offer
from deckhands.core.pack import Face
from deckhands.core.story import Line
from deckhands.core.view import View


class Player(Struct, frozen=True):
    name: str
    bot: str | None  # its level


class MatchBegan(Struct, frozen=True, tag=True):
    """What stays the same for a whole match. Its first update follows."""

    game: str
    title: str
    seat: int
    players: tuple[Player, ...]
    pack: str
    cards: tuple[Face, ...]
    rules: str  # Markdown


class Update(Struct, frozen=True, tag=True):
    """The position now, and what has happened since the last update."""

    prompt: int
    view: View
    events: tuple[Event, ...]
    lines: tuple[Line, ...]
    offers: tuple[Offer, ...]
    must_answer: bool  # otherwise any offers are optional, and play goes on without this seat
    status: str


class Notice(Struct, frozen=True, tag=True):
    """A warning, or the reason why a command was refused."""

    text: str


class Play(Struct, frozen=True, tag=True):
    prompt: int
    move: str


class Hold(Struct, frozen=True, tag=True):
    """Asks the bots to wait while the player reads or chooses."""

    on: bool


class SetPace(Struct, frozen=True, tag=True):
    seconds: float  # before a bot's move


class Rematch(Struct, frozen=True, tag=True):
    pass


Message: TypeAlias = MatchBegan | Update | Notice
Command: TypeAlias = Play | Hold | SetPace | Rematch

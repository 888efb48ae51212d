"""All that a client is told, and all that it can ask for."""

from typing import Generic, TypeAlias, TypeVar

from msgspec import Struct

from deckhands.core.events import Event
from deckhands.core.offers import Offer
from deckhands.core.pack import Face
from deckhands.core.story import Line
from deckhands.core.view import View

ViewT = TypeVar("ViewT", bound=View)
EventT = TypeVar("EventT", bound=Event)


class Player(Struct, frozen=True):
    name: str
    bot: str | None  # its level


class MatchBegan(Struct, frozen=True, tag=True):
    """What stays the same for a whole match. Its first update follows."""

    game: str
    title: str
    goal: str
    seat: int
    players: tuple[Player, ...]
    pack: str
    cards: tuple[Face, ...]
    rules: str  # Markdown


class Update(Struct, Generic[ViewT, EventT], frozen=True, tag=True):
    """The position now, and what has happened since the last update.

    To decode one from JSON, name the types of the views and events that it may hold.
    """

    prompt: int
    view: ViewT
    events: tuple[EventT, ...]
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


AnyUpdate: TypeAlias = Update[View, Event]
Message: TypeAlias = MatchBegan | AnyUpdate | Notice
Command: TypeAlias = Play | Hold | SetPace | Rematch

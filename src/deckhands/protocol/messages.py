"""The messages that a client receives over its WebSocket."""

from typing import Generic, Literal, TypeAlias, TypeVar

from msgspec import Struct

from deckhands.core.events import Event
from deckhands.core.faces import Face
from deckhands.core.view import View
from deckhands.games.presenter import Offer, Outlook, PurseCard, StoryLine
from deckhands.protocol.refusals import Refusal
from deckhands.protocol.settings import Daily, Settings
from deckhands.text.message import Text

ViewT = TypeVar("ViewT", bound=View)
EventT = TypeVar("EventT", bound=Event)

Phase: TypeAlias = Literal["lobby", "playing", "paused", "over"]
Reach: TypeAlias = Literal["this-computer", "home-network", "anywhere"]
WindowMode: TypeAlias = Literal["race", "relaxed", "open"]


class Welcome(Struct, frozen=True, tag="welcome"):
    protocol: int
    code: str
    link: str
    reach: Reach  # where the link works
    other_links: tuple[str, ...] = ()  # by this computer's other addresses


class Attendee(Struct, frozen=True):
    id: int
    name: str  # told apart from the others'
    plays: bool
    role: str | None
    auto_pass: bool
    auto_end: bool
    connected: bool
    away: bool
    dealt_in: bool  # were the next match to start now
    sits_out: bool  # for lack of a seat
    matches: int
    wins: int
    late: bool = False  # they came in during this match, so they may not hand out its seats


class Player(Struct, frozen=True):
    """Who is in a seat. With both `person` and `bot`, the bot covers for someone who is away."""

    name: Text
    role: str
    person: int | None
    bot: str | None


class TableState(Struct, frozen=True, tag="table"):
    phase: Phase
    match: int  # the number of the latest, or 0
    you: tuple[int, ...]
    host: int | None
    people: tuple[Attendee, ...]
    onlookers: int
    settings: Settings
    next_seats: int
    players: tuple[Player, ...]  # of the match in play or just over
    bot_wins: int
    trouble: Text
    absent_host: int | None = None  # for whom `host` stands in
    host_in_lobby: bool = False  # although the phase is still "over"
    movable: tuple[int, ...] = ()  # those of `you` whose link to a new device is unused
    daily: Daily | None = None  # which match 1 is, or was


class HouseRule(Struct, frozen=True):
    key: str
    label: Text
    text: Text
    on: bool


class Cards(Struct, frozen=True, tag="cards"):
    """The cards, rules and options of a game with one pack. As a message, for the next match."""

    game: str
    title: Text
    blurb: Text
    goal: Text
    score_unit: Text
    role_word: Text  # "character" or "captain"
    roles: tuple[str, ...]
    seat_counts: tuple[int, ...]
    levels: dict[str, Text]
    pack: Text
    faces: tuple[Face, ...]
    rules: Text  # Markdown
    stories: dict[str, tuple[Text, ...]]
    options: tuple[str, ...]  # which apply, of the settings that only some games have
    house: bool = True
    notices: tuple[Text, ...] = ()  # what is unusual about the pack
    house_rules: tuple[HouseRule, ...] = ()  # which a host can switch


class MatchBegan(Struct, frozen=True, tag="match"):
    """Updates for each of `seats` follow, from event `first` on. Seat None is the public view."""

    match: int
    seats: tuple[int | None, ...]
    first: int
    cards: Cards
    pack_toml: str | None = None  # for a bot


class TimeLeft(Struct, frozen=True):
    left: float
    total: float


class Update(Struct, Generic[ViewT, EventT], frozen=True, tag="update"):
    """One seat's position now, and what has happened since its last update."""

    match: int
    seat: int | None
    prompt: int
    first: int  # the number of the first of `events`
    events: tuple[EventT, ...]
    lines: tuple[StoryLine, ...]
    view: ViewT
    offers: tuple[Offer, ...]
    purse: tuple[PurseCard, ...]
    must_answer: bool  # otherwise any offers are optional, and play goes on without this seat
    status: Text
    window: WindowMode | None
    clock: TimeLeft | None
    auto: TimeLeft | None  # until this seat passes or ends its turn by itself
    story: Text
    answer: Literal["pass", "contest"] | None  # this seat's own, while it is not a move yet
    durations: tuple[float, ...] = ()  # the seconds for which to show each event; none for history
    outlook: Outlook = Outlook()


class Notice(Struct, frozen=True, tag="notice"):
    topic: str
    text: Text
    person: int | None = None  # whom it is about


class Reaction(Struct, frozen=True, tag="reaction"):
    person: int
    gesture: str
    text: Text


class Said(Struct, frozen=True, tag="said"):
    person: int
    line: str  # as it was typed
    text: Text  # with the name


class Ack(Struct, frozen=True, tag="ack"):
    id: str


class Ping(Struct, frozen=True, tag="ping"):
    number: int


class Goodbye(Struct, frozen=True, tag="goodbye"):
    """The last frame before the server closes a connection."""

    reason: str
    text: Text


AnyUpdate: TypeAlias = Update[View, Event]
News: TypeAlias = TableState | Cards | MatchBegan | AnyUpdate | Notice | Reaction | Said
TableMessage: TypeAlias = Welcome | News | Ack | Refusal
Frame: TypeAlias = TableMessage | Ping | Goodbye

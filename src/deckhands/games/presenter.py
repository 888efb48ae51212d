"""Defines `Presenter` and its types, which show a game's moves as menus and its events as text."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, Literal, NamedTuple, TypeAlias

from msgspec import Struct

from deckhands.core.events import Event
from deckhands.core.match import Match
from deckhands.text.grammar import Voice
from deckhands.text.message import Text

Tone: TypeAlias = Literal["turn", "plain", "quiet", "notable", "end"]


class Part(Struct, frozen=True):
    """One choice on the way to a move, such as the card, the tale or a target."""

    role: str
    value: str
    question: Text
    label: Text
    detail: Text = ""


class Offer(Struct, frozen=True):
    """A legal move for a menu. With `barred` set and no `move`, it is a disabled entry.

    Offers that begin with the same parts form one branch of a menu.
    """

    move: str
    parts: tuple[Part, ...]
    label: Text
    stakes: Text = ""
    odds: float | None = None
    barred: Text = ""
    obvious: bool = False  # the one to highlight, where that is not simply the first
    price: int = 0  # to be paid from the seat's purse, together with the move


class PurseCard(Struct, frozen=True):
    """A card that a seat can pay with: the move that pays with it, and what it is worth."""

    move: str
    card: str
    label: Text
    value: int


def barred(reason: Text, *parts: Part) -> Offer:
    return Offer("", parts, parts[-1].label, barred=reason)


class StoryLine(Struct, frozen=True):
    text: Text
    tone: Tone = "plain"


class Outlook(Struct, frozen=True):
    """What everyone can tell of the turn at hand."""

    could_win: tuple[int, ...] = ()  # the seats that could, before it ends
    targets: tuple[int, ...] = ()  # those that a move which is being answered would hit


class Honour(Struct, frozen=True):
    """An end-of-match award for the seats that did something most often."""

    title: Text
    seats: tuple[int, ...]
    text: Text


def awarded(title: Text, deeds: Sequence[int], times: Callable[[int], Text]) -> list[Honour]:
    """`deeds` lists the seat each time it was done. No award is made if three or more seats tie."""
    counts = Counter(deeds)
    most = max(counts.values(), default=0)
    seats = tuple(sorted(seat for seat, count in counts.items() if count == most))
    return [Honour(title, seats, times(most))] if 0 < len(seats) < 3 else []


class Occasion(NamedTuple):
    """A moment at which a seat could show a habit, such as a tale that might have been a lie."""

    habit: str
    seat: int
    did: bool


class Presenter(NamedTuple):
    """One game's text for players. The functions take its own pack, state and move types."""

    blurb: Text
    score_unit: Text
    options: tuple[str, ...]  # those of a table's settings that not every game needs
    goal: Callable[[Any], Text]  # how to win with a pack
    offers: Callable[[Any, int, Voice], list[Offer]]  # of one seat in a state
    narrate: Callable[[Match, Sequence[Event], Voice], list[StoryLine]]
    # The seconds for which a table shows an event. It is the same for an event and its cover.
    duration: Callable[[Event], float]
    standings: Callable[[Any, Voice], Text]  # who has how much in a state
    honours: Callable[[Sequence[Event]], list[Honour]]  # from all events, with every card shown
    habits: Callable[[Sequence[Event]], Iterable[Occasion]]  # likewise
    role_word: Text  # what a seat plays: a character or a captain
    # What a seat can pay with in a state, cheapest first.
    purse: Callable[[Any, int], list[PurseCard]] = lambda state, seat: []
    outlook: Callable[[Any], Outlook] = lambda state: Outlook()
    # Lines that a teller may say: by what is declared, and for what everyone can see of a move.
    stories: Mapping[str, tuple[Text, ...]] = {}
    other_stories: tuple[Text, ...] = ()  # any more that `stories_for` can give
    stories_for: Callable[[Any], tuple[Text, ...]] = lambda move: ()

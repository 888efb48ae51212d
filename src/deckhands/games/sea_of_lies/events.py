"""What can happen in Sea of Lies. A card that the listener may not see is None."""

from typing import Literal, TypeAlias

from deckhands.core.events import Event

Holder: TypeAlias = int | Literal["stock", "main-deck"]
Cause: TypeAlias = Literal["stake", "main-deck", "effect"]


class Excluded(Event, frozen=True):
    card: str | None


class Burned(Event, frozen=True):
    card: str


class Reshuffled(Event, frozen=True):
    cards: int


class Dealt(Event, frozen=True):
    seat: int
    card: str | None


class TurnBegan(Event, frozen=True):
    seat: int
    card: str | None


class Told(Event, frozen=True):
    seat: int
    tale: str
    targets: tuple[int, ...]
    card: str | None


class Passed(Event, frozen=True):
    seat: int


class Contested(Event, frozen=True):
    seat: int


class Revealed(Event, frozen=True):
    seat: int
    card: str
    tale: str


class CrewMoved(Event, frozen=True):
    source: Holder
    to: Holder
    amount: int
    cause: Cause


class ExtraTurnGranted(Event, frozen=True):
    seat: int


class Looked(Event, frozen=True):
    seat: int
    target: int
    card: str | None


class Swapped(Event, frozen=True):
    seat: int
    target: int
    gave: str | None
    got: str | None


class HogwashHanded(Event, frozen=True):
    target: int
    discarded: str


class Flipped(Event, frozen=True):
    card: str


class ExcludedRevealed(Event, frozen=True):
    seat: int
    card: str
    takes_effect: bool


class Aimed(Event, frozen=True):
    seat: int
    tale: str
    targets: tuple[int, ...]


class Copied(Event, frozen=True):
    seat: int
    target: int


class Fizzled(Event, frozen=True):
    step: Literal["hand-hogwash", "exclude", "reveal"]


class Won(Event, frozen=True):
    seat: int
    crew: int
    second: int | None

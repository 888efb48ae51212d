"""The event types of Sea of Lies. A card that the listener may not see is None."""

from typing import Literal, TypeAlias

from deckhands.core.events import Event

Holder: TypeAlias = int | Literal["stock", "main-deck"]
Cause: TypeAlias = Literal["stake", "main-deck", "effect", "by-hand"]
FizzledStep: TypeAlias = Literal["hand-hogwash", "exclude", "reveal"]


class LiesEvent(Event, frozen=True, tag=lambda name: f"sea-of-lies.{name}"):
    pass


class Excluded(LiesEvent, frozen=True):
    card: str | None


class Burned(LiesEvent, frozen=True):
    card: str


class Reshuffled(LiesEvent, frozen=True):
    cards: int


class Dealt(LiesEvent, frozen=True):
    seat: int
    card: str | None


class TurnBegan(LiesEvent, frozen=True):
    seat: int
    card: str | None


class Told(LiesEvent, frozen=True):
    seat: int
    tale: str
    targets: tuple[int, ...]
    card: str | None
    choices: tuple[int, ...] = ()


class Passed(LiesEvent, frozen=True):
    seat: int


class Contested(LiesEvent, frozen=True):
    seat: int


class Revealed(LiesEvent, frozen=True):
    seat: int
    card: str
    tale: str


class CrewMoved(LiesEvent, frozen=True):
    source: Holder
    to: Holder
    amount: int
    cause: Cause


class ExtraTurnGranted(LiesEvent, frozen=True):
    seat: int


class Looked(LiesEvent, frozen=True):
    seat: int
    target: int
    card: str | None


class Swapped(LiesEvent, frozen=True):
    seat: int
    target: int
    gave: str | None
    got: str | None


class HogwashHanded(LiesEvent, frozen=True):
    target: int
    discarded: str


class Flipped(LiesEvent, frozen=True):
    card: str


class ExcludedRevealed(LiesEvent, frozen=True):
    seat: int
    card: str
    takes_effect: bool


class Aimed(LiesEvent, frozen=True):
    seat: int
    tale: str
    targets: tuple[int, ...]
    choices: tuple[int, ...] = ()


class ByHandBegan(LiesEvent, frozen=True):
    seat: int
    text: str


class ByHandEnded(LiesEvent, frozen=True):
    seat: int
    moves: int


class Copied(LiesEvent, frozen=True):
    seat: int
    target: int


class Fizzled(LiesEvent, frozen=True):
    step: FizzledStep


class Won(LiesEvent, frozen=True):
    seat: int
    crew: int
    second: int | None

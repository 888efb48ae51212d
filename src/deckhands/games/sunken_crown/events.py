"""What can happen in The Sunken Crown. Cards and members go by id, and islands count from 1."""

from deckhands.core.events import Event


class RolledOff(Event, frozen=True):
    seat: int
    die: int


class TurnBegan(Event, frozen=True):
    seat: int
    tide: bool


class Explored(Event, frozen=True):
    seat: int
    member: str
    island: int


class Flipped(Event, frozen=True):
    seat: int
    card: str


class Stopped(Event, frozen=True):
    seat: int


class SunSet(Event, frozen=True):
    sunsets: int


class LeftInCentre(Event, frozen=True):
    seat: int
    card: str
    declined: bool


class Hired(Event, frozen=True):
    seat: int
    card: str


class Paid(Event, frozen=True):
    seat: int
    card: str


class Joined(Event, frozen=True):
    seat: int
    card: str
    replaced: str | None
    carry: str | None


class Stowed(Event, frozen=True):
    seat: int
    card: str


class Equipped(Event, frozen=True):
    seat: int
    member: str
    card: str
    returned: str | None


class RobberyBegan(Event, frozen=True):
    seat: int
    member: str
    victim: int
    carry: str | None  # None for the hand


class Rolled(Event, frozen=True):
    side: str
    seat: int | None  # None for a yikes
    card: str
    die: int
    skill: int
    boons: int


class BoonPlayed(Event, frozen=True):
    seat: int
    card: str
    side: str | None
    member: str | None


class Passed(Event, frozen=True):
    seat: int


class Settled(Event, frozen=True):
    attacker: str
    attacking_seat: int | None  # None for a yikes
    defending_seat: int
    attack: int
    defence: int
    attacker_won: bool


class Taken(Event, frozen=True):
    seat: int | None  # None for a yikes
    victim: int
    card: str | None  # None if there was nothing to take


class Looked(Event, frozen=True):
    seat: int
    tops: tuple[str | None, ...] | None  # None for those who did not look


class Ended(Event, frozen=True):
    winners: tuple[int, ...]
    scores: tuple[int, ...]

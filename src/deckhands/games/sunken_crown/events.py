"""The event types of The Sunken Crown. Cards and members go by id, and islands count from 0."""

from deckhands.core.events import Event
from deckhands.games.sunken_crown.piles import Pile


class CrownEvent(Event, frozen=True, tag=lambda name: f"sunken-crown.{name}"):
    pass


class RolledOff(CrownEvent, frozen=True):
    seat: int
    die: int


class TurnBegan(CrownEvent, frozen=True):
    seat: int
    tide: bool


class Explored(CrownEvent, frozen=True):
    seat: int
    member: str
    island: int


class Flipped(CrownEvent, frozen=True):
    seat: int
    card: str


class Stopped(CrownEvent, frozen=True):
    seat: int


class SunSet(CrownEvent, frozen=True):
    sunsets: int


class LeftInCentre(CrownEvent, frozen=True):
    seat: int
    card: str
    declined: bool


class Hired(CrownEvent, frozen=True):
    seat: int
    card: str


class Paid(CrownEvent, frozen=True):
    seat: int
    card: str


class Joined(CrownEvent, frozen=True):
    seat: int
    card: str
    replaced: str | None
    carry: str | None


class Stowed(CrownEvent, frozen=True):
    seat: int
    card: str


class Equipped(CrownEvent, frozen=True):
    seat: int
    member: str
    card: str
    returned: str | None


class RobberyBegan(CrownEvent, frozen=True):
    seat: int
    member: str
    victim: int
    carry: str | None  # None for the hand, or for a plundered member who holds none


class Rolled(CrownEvent, frozen=True):
    side: str
    seat: int | None  # None for a yikes
    card: str
    die: int
    skill: int
    boons: int


class BoonPlayed(CrownEvent, frozen=True):
    seat: int
    card: str
    side: str | None
    member: str | None


class Passed(CrownEvent, frozen=True):
    seat: int


class Settled(CrownEvent, frozen=True):
    attacker: str
    attacking_seat: int | None  # None for a yikes
    defending_seat: int
    attack: int
    defence: int
    attacker_won: bool


class BonusMoved(CrownEvent, frozen=True):
    seats: tuple[int, ...]  # those that now have most yikes


class Taken(CrownEvent, frozen=True):
    seat: int | None  # None for a yikes
    victim: int
    card: str | None  # None if there was nothing to take


class Looked(CrownEvent, frozen=True):
    seat: int
    tops: tuple[str | None, ...] | None  # None for those who did not look


class Ended(CrownEvent, frozen=True):
    winners: tuple[int, ...]
    scores: tuple[int, ...]


# Only with the house rules that a pack may switch on


class StowingBegan(CrownEvent, frozen=True):
    seat: int
    cards: int  # one for each flip that was not used


class LairMade(CrownEvent, frozen=True):
    island: int
    card: str


class LairEntered(CrownEvent, frozen=True):
    seat: int
    member: str
    island: int
    card: str


class LairTaken(CrownEvent, frozen=True):
    seat: int
    island: int
    hoard: tuple[str, ...]


class LairsWashedAway(CrownEvent, frozen=True):
    pass


class Plundered(CrownEvent, frozen=True):
    seat: int
    victim: int
    cards: tuple[str, ...]


# Only with effects beyond the basic boons


class PowerUsed(CrownEvent, frozen=True):
    seat: int
    card: str


class RollChanged(CrownEvent, frozen=True):
    side: str
    change: int


class CalledOff(CrownEvent, frozen=True):
    pass


class Readied(CrownEvent, frozen=True):
    seat: int
    member: str


class Tired(CrownEvent, frozen=True):
    seat: int
    member: str  # who will begin that seat's next turn spent


class Discarded(CrownEvent, frozen=True):
    seat: int
    card: str


class FlipsAdded(CrownEvent, frozen=True):
    seat: int
    flips: int


class LookedAtSome(CrownEvent, frozen=True):
    seat: int
    islands: tuple[int, ...]
    tops: tuple[str, ...] | None  # None for those who did not look


class TopsSwapped(CrownEvent, frozen=True):
    seat: int
    islands: tuple[int, int]


class ByHandBegan(CrownEvent, frozen=True):
    seat: int
    text: str


class MovedByHand(CrownEvent, frozen=True):
    card: str
    source: Pile
    to: Pile


class TurnedUp(CrownEvent, frozen=True):
    seat: int
    island: int
    card: str  # which goes to the discards, unless it is a sunset


class ByHandEnded(CrownEvent, frozen=True):
    seat: int

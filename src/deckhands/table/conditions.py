"""What the people and the settings mean for the match in play."""

from dataclasses import dataclass, field

from deckhands.bots import DEFAULT_LEVEL
from deckhands.bots.seat import Reputation
from deckhands.table import pacing
from deckhands.table.ledger import Ledger, Person
from deckhands.table.presence import Presence


@dataclass(frozen=True)
class Conditions:
    """The sets and the mapping are of seats."""

    bots: dict[int, str] = field(default_factory=dict)  # with those that cover for someone
    devices: dict[int, int] = field(default_factory=dict)  # of the people
    reputations: tuple[Reputation, ...] = ()
    present: frozenset[int] = frozenset()
    auto_pass: frozenset[int] = frozenset()
    auto_end: frozenset[int] = frozenset()
    running: bool = False
    held: bool = False
    one_device: bool = True
    races: bool = False
    clocks: pacing.Allowance | None = None
    pace: float = 1.0


def people_by_seat(ledger: Ledger) -> dict[int, Person]:
    people = {person.id: person for person in ledger.people}
    occupants = ledger.sitting.occupants if ledger.sitting else []
    return {
        seat: people[occupant.person]
        for seat, occupant in enumerate(occupants)
        if occupant.person in people
    }


def reputations_of(ledger: Ledger) -> tuple[Reputation, ...]:
    """By seat. Bots have none."""
    seated, game = people_by_seat(ledger), ledger.settings.game
    seats = range(len(ledger.sitting.occupants) if ledger.sitting else 0)
    return tuple(seated[at].reputations.get(game, {}) if at in seated else {} for at in seats)


def conditions_of(ledger: Ledger, presence: Presence, holding: set[int]) -> Conditions:
    """`holding` are the devices that have asked the bots to wait."""
    sitting, settings, seated = ledger.sitting, ledger.settings, people_by_seat(ledger)
    assert sitting is not None
    devices = {person.device for person in seated.values()}
    one_device = len(devices) < 2
    each_has_a_device = not one_device and len(devices) == len(seated)
    audience = seated.values() if seated else ledger.people
    return Conditions(
        bots={
            seat: occupant.bot or DEFAULT_LEVEL
            for seat, occupant in enumerate(sitting.occupants)
            if seat not in seated or presence.is_away(seated[seat])
        },
        devices={seat: person.device for seat, person in seated.items()},
        reputations=reputations_of(ledger),
        present=frozenset(seat for seat, person in seated.items() if presence.is_present(person)),
        auto_pass=frozenset(seat for seat, person in seated.items() if person.auto_pass),
        auto_end=frozenset(seat for seat, person in seated.items() if person.auto_end),
        running=not (sitting.paused or sitting.ended) and any(map(presence.is_present, audience)),
        held=one_device and bool(devices & holding),
        one_device=one_device,
        races=settings.contests == "race" or (settings.contests == "auto" and each_has_a_device),
        clocks=None if one_device else pacing.CLOCKS[settings.clocks],
        pace=pacing.PACES[settings.speed],
    )

"""Carries out commands, once it is clear that their sender may give them."""

from typing import Final, NamedTuple, assert_never

from deckhands.protocol import commands
from deckhands.protocol.messages import Notice, Reaction
from deckhands.protocol.refusals import RefusedError
from deckhands.table.company import Company
from deckhands.table.conditions import people_by_seat
from deckhands.table.ledger import Person
from deckhands.table.referee import Referee

_GESTURES: Final[dict[commands.Gesture, str]] = {
    "ahoy": "Ahoy!",
    "well-played": "Well played!",
    "suspicious": "I smell a rat...",
    "ouch": "Ouch!",
    "laugh": "Yo ho ho!",
    "hurry": "The tide won't wait!",
}


class Remark(NamedTuple):
    message: Notice | Reaction
    device: int | None = None  # None for everyone


def own_person(company: Company, device: int, number: int, or_host: bool = False) -> Person:
    person = company.roster.person(number)
    if person.device != device and not (or_host and company.roster.is_hosts(device)):
        raise RefusedError("forbidden", "that person is not on this device")
    return person


def own_seat(company: Company, device: int, seat: int) -> Person:
    person = people_by_seat(company.ledger).get(seat)
    if person is None or person.device != device:
        raise RefusedError("forbidden", "that is not your seat")
    if not company.in_play:
        raise RefusedError("stale", "the match is over")
    return person


def reaction(company: Company, device: int, react: commands.React) -> Remark:
    name = company.roster.labels()[own_person(company, device, react.person).id]
    return Remark(Reaction(react.person, react.gesture, f"{name}: {_GESTURES[react.gesture]}"))


def about_people(company: Company, device: int, command: commands.PersonCommand) -> list[Remark]:
    roster = company.roster
    if isinstance(command, commands.AddPerson):
        if not roster.is_hosts(device):
            roster.check_unlocked()
        return [arrival(company, roster.add(command.name, device))]
    person = own_person(company, device, command.person, or_host=True)
    if isinstance(command, commands.RemovePerson):
        name, by_choice = roster.labels()[person.id], person.device == device
        if not by_choice and not person.late:
            _check_not_late(roster.check_hosts(device), "remove those who were")
        if not by_choice:
            roster.check_may_remove(person)
        company.remove(person)
        text = f"{name} has left the table." if by_choice else f"The host has removed {name}."
        return [Remark(Notice("left", text, person.id))]
    company.edit(person, command)
    return _advice(company, [person]) if isinstance(command.role, str) else []


def arrival(company: Company, person: Person) -> Remark:
    name = company.roster.labels()[person.id]
    return Remark(Notice("joined", f"{name} has joined the table.", person.id))


def new_device(company: Company, person: Person) -> Remark:
    name = company.roster.labels()[person.id]
    return Remark(Notice("seat", f"{name} goes on from another device.", person.id))


def by_the_host(
    company: Company,
    referee: Referee | None,
    device: int,
    command: commands.HostCommand,
    now: float,
    seed: int | None,
) -> list[Remark]:
    roster, labels = company.roster, company.roster.labels()
    host = roster.check_hosts(device)
    match command:
        case commands.Configure(settings):
            company.configure(settings)
        case commands.Start(last):
            _check_latest(company, last)
            chooses = company.ledger.settings.roles == "chosen"
            advice = _advice(company, company.line_up().playing) if chooses else []
            company.deal(seed)
            return advice
        case commands.Pause(on):
            if referee is None or not company.in_play:
                raise RefusedError("not_now", "no match is being played")
            if on:
                referee.settle_race(now)
            referee.sitting.paused = on
        case commands.Abandon(number):
            _check_latest(company, number)
            company.end()
            return [Remark(Notice("abandoned", "The host has abandoned the match."))]
        case commands.HandSeat(seat, person):
            _check_not_late(host, "hand out its seats")
            names = company.seat_names()
            company.hand_seat(seat, roster.person(person))
            return [Remark(Notice("seat", f"{labels[person]} takes over from {names[seat]}."))]
        case commands.MovePerson(person, newcomer):
            _check_not_late(host, "hand out its seats")
            company.move(roster.person(person), roster.person(newcomer))
            return [new_device(company, roster.person(person))]
        case commands.PassHost(person):
            roster.pass_host(roster.person(person))
        case commands.ToLobby(number):
            _check_latest(company, number)
            company.close_result()
        case _:
            assert_never(command)
    return []


def _check_not_late(host: Person, deed: str) -> None:
    """Or anyone with the code could wait until they stood in, and then take a hand."""
    if host.late:
        text = f"you were not here when this match was dealt, so you cannot {deed}"
        raise RefusedError("forbidden", text)


def _check_latest(company: Company, number: int) -> None:
    if number != company.match_number:
        raise RefusedError("stale", f"the latest match is number {company.match_number}")


def _advice(company: Company, people: list[Person]) -> list[Remark]:
    advice = [(company.advice_against(one.role), one.device) for one in people if one.role]
    return [Remark(Notice("advice", text), device) for text, device in advice if text]

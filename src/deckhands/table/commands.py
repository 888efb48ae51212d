"""Checks permissions for, and carries out, the host's commands and those about people."""

from typing import Literal, assert_never

from deckhands.protocol import commands
from deckhands.protocol.messages import Notice, Reaction, Said
from deckhands.protocol.refusals import RefusedError
from deckhands.table.lobby import Lobby
from deckhands.table.persistence import Person
from deckhands.table.referee import Referee
from deckhands.table.roster import tidy_text
from deckhands.table.updates import Announcement
from deckhands.text.message import message


def own_person(lobby: Lobby, device: int, number: int, or_host: bool = False) -> Person:
    person = lobby.roster.person(number)
    if person.device != device and not (or_host and lobby.roster.is_host(device)):
        raise RefusedError("forbidden", message("refusal-not-your-person"))
    return person


def own_seat(lobby: Lobby, device: int, seat: int) -> Person:
    person = lobby.data.person_in(seat)
    if person is None or person.device != device:
        raise RefusedError("forbidden", message("refusal-not-your-seat"))
    if not lobby.in_play:
        raise RefusedError("stale", message("refusal-match-over"))
    return person


def reaction(lobby: Lobby, device: int, react: commands.React) -> Announcement:
    name = lobby.roster.labels()[own_person(lobby, device, react.person).id]
    return Announcement(
        Reaction(react.person, react.gesture, message(f"table-reaction-{react.gesture}", name=name))
    )


def typed_line(lobby: Lobby, device: int, say: commands.Say) -> Announcement:
    person = own_person(lobby, device, say.person)
    if not lobby.settings.chat:
        raise RefusedError("forbidden", message("refusal-chat-off"))
    if person not in lobby.data.people_by_seat().values():
        raise RefusedError("forbidden", message("refusal-chat-unseated"))
    if not (line := tidy_text(say.line, commands.LONGEST_LINE, "line")):
        raise RefusedError("malformed", message("refusal-chat-empty"))
    text = message("table-says", name=lobby.roster.labels()[person.id], line=line)
    return Announcement(Said(person.id, line, text))


def about_people(lobby: Lobby, device: int, command: commands.PersonCommand) -> list[Announcement]:
    roster = lobby.roster
    if isinstance(command, commands.AddPerson):
        roster.check_not_daily()
        if not roster.is_host(device):
            roster.check_unlocked()
        return [arrival(lobby, roster.add(command.name, device))]
    person = own_person(lobby, device, command.person, or_host=True)
    if isinstance(command, commands.RemovePerson):
        name, by_choice = roster.labels()[person.id], person.device == device
        if not by_choice and not person.late:
            _check_not_late(roster.check_host(device), "remove")
        if not by_choice:
            roster.check_may_remove(person)
        lobby.remove(person)
        text = (
            message("table-left", name=name) if by_choice else message("table-removed", name=name)
        )
        return [Announcement(Notice("left", text, person.id))]
    lobby.edit(person, command)
    return _advice(lobby, [person]) if isinstance(command.role, str) else []


def arrival(lobby: Lobby, person: Person) -> Announcement:
    name = lobby.roster.labels()[person.id]
    return Announcement(Notice("joined", message("table-joined", name=name), person.id))


def new_device(lobby: Lobby, person: Person) -> Announcement:
    name = lobby.roster.labels()[person.id]
    return Announcement(Notice("seat", message("table-new-device", name=name), person.id))


def by_the_host(
    lobby: Lobby,
    referee: Referee | None,
    device: int,
    command: commands.HostCommand,
    now: float,
    seed: int | None,
) -> list[Announcement]:
    roster, labels = lobby.roster, lobby.roster.labels()
    host = roster.check_host(device)
    match command:
        case commands.Configure(settings):
            lobby.configure(settings)
        case commands.Start(last):
            _check_latest(lobby, last)
            chooses = lobby.settings.roles == "chosen"
            advice = _advice(lobby, lobby.line_up().playing) if chooses else []
            lobby.deal(seed)
            return advice
        case commands.Pause(on):
            if referee is None or not lobby.in_play:
                raise RefusedError("not_now", message("refusal-no-match"))
            if on:
                referee.settle_race(now)
            referee.match_data.paused = on
        case commands.Abandon(number):
            _check_latest(lobby, number)
            lobby.end()
            return [Announcement(Notice("abandoned", message("table-abandoned")))]
        case commands.HandSeat(seat, person):
            _check_not_late(host, "seat")
            names = lobby.seat_names()
            lobby.hand_seat(seat, roster.person(person))
            return [
                Announcement(
                    Notice(
                        "seat", message("table-takes-over", name=labels[person], seat=names[seat])
                    )
                )
            ]
        case commands.MovePerson(person, newcomer):
            _check_not_late(host, "seat")
            lobby.move(roster.person(person), roster.person(newcomer))
            return [new_device(lobby, roster.person(person))]
        case commands.PassHost(person):
            roster.pass_host(roster.person(person))
        case commands.ToLobby(number):
            _check_latest(lobby, number)
            lobby.close_result()
        case _:
            assert_never(command)
    return []


def _check_not_late(host: Person, deed: Literal["remove", "seat"]) -> None:
    """Otherwise anyone with the code could join, become the stand-in host, and take a hand."""
    if host.late:
        text = message("refusal-late", deed=deed)
        raise RefusedError("forbidden", text)


def _check_latest(lobby: Lobby, number: int) -> None:
    if number != lobby.match_number:
        raise RefusedError("stale", message("refusal-latest-match", number=lobby.match_number))


def _advice(lobby: Lobby, people: list[Person]) -> list[Announcement]:
    advice = [(lobby.advice_against(one.role), one.device) for one in people if one.role]
    return [Announcement(Notice("advice", text), device) for text, device in advice if text]

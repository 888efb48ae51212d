"""Who belongs to a table: its devices, its people and their host."""

import unicodedata
from collections.abc import Callable, Collection
from dataclasses import dataclass
from typing import Final

from deckhands.core.story import told_apart
from deckhands.core.text import printable
from deckhands.protocol.refusals import RefusedError
from deckhands.table.codes import hashed
from deckhands.table.ledger import Device, Ledger, Person

_BLANK_LETTERS: Final = "\u115f\u1160\u2800\u3164\uffa0"


@dataclass(frozen=True)
class TableLimits:
    name: int = 24
    story: int = 140
    people: int = 24
    onlookers: int = 20
    tabs: int = 8


def tidy_text(text: str, longest: int, what: str) -> str:
    tidy = " ".join(printable(text).split())
    if len(tidy) > longest:
        raise RefusedError("too_large", f"{what} is at most {longest} characters long")
    return tidy


class Roster:
    def __init__(self, ledger: Ledger, limits: TableLimits) -> None:
        self._ledger = ledger
        self._limits = limits

    def device_for(self, token: str) -> Device:
        wanted = hashed(token)
        for device in self._ledger.devices:
            if device.token_hash == wanted:
                return device
        raise RefusedError("bad_token", "this device has no place at the table; join it again")

    def device(self, number: int) -> Device | None:
        return next((device for device in self._ledger.devices if device.id == number), None)

    def person(self, number: int) -> Person:
        for person in self._ledger.people:
            if person.id == number:
                return person
        raise RefusedError("not_found", "that person is not at the table")

    def people_on(self, device: int) -> list[Person]:
        return [person for person in self._ledger.people if person.device == device]

    def onlookers(self) -> list[Device]:
        peopled = {person.device for person in self._ledger.people}
        return [device for device in self._ledger.devices if device.id not in peopled]

    def labels(self) -> dict[int, str]:
        people = self._ledger.people
        names = told_apart([person.name for person in people])
        return {person.id: name for person, name in zip(people, names, strict=True)}

    def is_hosts(self, device: int) -> bool:
        return any(person.id == self._ledger.host for person in self.people_on(device))

    def admit(self, token: str, name: str | None, connected: Collection[int]) -> Device:
        """A new device with one person on it, or with none if it only watches."""
        self.check_unlocked()
        if name is None:
            self._make_room_to_watch(connected)
        else:
            name = self._newcomers_name(name)
        device = Device(self._new_id(), hashed(token))
        self._ledger.devices.append(device)
        if name is not None:
            self.add(name, device.id)
        return device

    def add(self, name: str, device: int) -> None:
        name = self._newcomers_name(name)
        self._ledger.people.append(Person(self._new_id(), name, device))

    def remove(self, person: Person) -> None:
        self._ledger.people.remove(person)
        self._revoke_if_empty(person.device)

    def move(self, person: Person, newcomer: Person) -> None:
        old_device, person.device = person.device, newcomer.device
        self._ledger.people.remove(newcomer)
        self._revoke_if_empty(old_device)
        if self._ledger.host == newcomer.id:
            self._ledger.host = person.id

    def keep_a_host(
        self, away: Callable[[Person], bool], present: Callable[[Person], bool]
    ) -> Person | None:
        """Replaces a host who has left or is away, and returns the new one."""
        people = self._ledger.people
        host = next((person for person in people if person.id == self._ledger.host), None)
        if host is not None and not away(host):
            return None
        heirs = list(filter(present, people)) or (people if host is None else [])
        if not heirs:
            self._ledger.host = host.id if host else None
            return None
        heir = next((person for person in heirs if person.plays), heirs[0])
        self._ledger.host = heir.id
        return heir

    def check_hosts(self, device: int) -> None:
        if not self.is_hosts(device):
            raise RefusedError("forbidden", "only the host can do that")

    def check_unlocked(self) -> None:
        if self._ledger.settings.locked:
            raise RefusedError("locked", "the host has locked this table")

    def tidy_name(self, name: str) -> str:
        tidy = tidy_text(name, self._limits.name, "a name")
        shown = (letter for letter in tidy if letter not in _BLANK_LETTERS)
        if not any(unicodedata.category(letter)[0] in "LNPS" for letter in shown):
            raise RefusedError("malformed", "a name cannot be blank")
        return tidy

    def _newcomers_name(self, name: str) -> str:
        if len(self._ledger.people) >= self._limits.people:
            raise RefusedError("full", f"a table has room for {self._limits.people} people")
        return self.tidy_name(name)

    def _make_room_to_watch(self, connected: Collection[int]) -> None:
        onlookers = self.onlookers()
        if len(onlookers) < self._limits.onlookers:
            return
        gone = [device for device in onlookers if device.id not in connected]
        if not gone:
            raise RefusedError("full", f"a table has room for {self._limits.onlookers} onlookers")
        self._ledger.devices.remove(gone[0])

    def _revoke_if_empty(self, number: int) -> None:
        if not self.people_on(number):
            self._ledger.devices = [one for one in self._ledger.devices if one.id != number]

    def _new_id(self) -> int:
        self._ledger.last_id += 1
        return self._ledger.last_id

"""Who belongs to a table: its devices and people, and who is the host or stands in for them."""

import unicodedata
from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass
from functools import lru_cache
from typing import Final, Literal

from deckhands.protocol.refusals import RefusedError
from deckhands.table.codes import hashed
from deckhands.table.persistence import Device, Person, TableData
from deckhands.table.presence import Presence
from deckhands.text.message import message
from deckhands.text.names import words_for_you
from deckhands.text.user_text import printable, told_apart

_BLANK_LETTERS: Final = "\u115f\u1160\u2800\u3164\uffa0"


@dataclass(frozen=True)
class TableLimits:
    name: int = 24
    story: int = 140
    people: int = 24
    onlookers: int = 20
    tabs: int = 8


def tidy_text(text: str, longest: int, what: Literal["name", "story", "line"]) -> str:
    tidy = " ".join(printable(text).split())
    if len(tidy) > longest:
        raise RefusedError("too_large", message("refusal-too-long", what=what, most=longest))
    return tidy


class Roster:
    def __init__(self, data: TableData, limits: TableLimits, presence: Presence) -> None:
        self._data = data
        self._limits = limits
        self._presence = presence

    def find_device(self, token: str) -> Device | None:
        wanted = hashed(token)
        return next((one for one in self._data.devices if one.token_hash == wanted), None)

    def device_for(self, token: str) -> Device:
        if (device := self.find_device(token)) is None:
            raise RefusedError("bad_token", message("refusal-no-place"))
        return device

    def device(self, number: int) -> Device | None:
        for device in self._data.devices:
            if device.id == number:
                return device
        return None

    def person(self, number: int) -> Person:
        for person in self._data.people:
            if person.id == number:
                return person
        raise RefusedError("not_found", message("refusal-no-such-person"))

    def people_on(self, device: int) -> list[Person]:
        return [person for person in self._data.people if person.device == device]

    def people_with_devices(self) -> list[Person]:
        """All but those who have been shut out."""
        return [person for person in self._data.people if self.device(person.device)]

    def onlookers(self) -> list[Device]:
        peopled = {person.device for person in self._data.people}
        return [device for device in self._data.devices if device.id not in peopled]

    def labels(self) -> dict[int, str]:
        people = self._data.people
        names = _labels(tuple(person.name for person in people))
        return {person.id: name for person, name in zip(people, names, strict=True)}

    # Coming and going

    def admit(self, token: str, name: str | None, connected: Collection[int]) -> Person | None:
        """Adds a device with one person, or with none for an onlooker. Returns any new person."""
        device = self.find_device(token)
        if device is not None and (name is None or self.people_on(device.id)):
            return None
        self.check_unlocked()
        if name is None:
            self._make_room_to_watch(connected)
            self._new_device(token)
            return None
        name = self._newcomers_name(name)
        return self.add(name, (device or self._new_device(token)).id)

    def add(self, name: str, device: int) -> Person:
        name, match_data = self._newcomers_name(name), self._data.match_data
        is_late = match_data is not None and not match_data.ended
        self._data.people.append(person := Person(self._new_id(), name, device, late=is_late))
        return person

    def remove(self, person: Person) -> None:
        self._data.people.remove(person)
        self._revoke_if_empty(person.device)

    def shut_out(self, person: Person) -> None:
        """They lose their device. If they have a tally, they stay on the list with it."""
        if person.matches:
            self._put_on(person, self._new_id())
        else:
            self.remove(person)

    def person_moved_by(self, secret: str) -> Person:
        wanted = hashed(secret)
        for person in self._data.people:
            if person.move_hash == wanted:
                return person
        text = message("refusal-link-used")
        raise RefusedError("bad_token", text)

    def move_to(self, person: Person, token: str) -> None:
        self._put_on(person, (self.find_device(token) or self._new_device(token)).id)

    def merge(self, person: Person, newcomer: Person) -> None:
        """The newcomer turns out to be this person, who gets their device and their tally."""
        self._data.people.remove(newcomer)
        self._put_on(person, newcomer.device)
        self.inherit(person, newcomer)
        self._presence.tap(person.id)
        for pack in self._data.packs.values():
            if pack.owner == newcomer.id:
                pack.owner = person.id

    def inherit(self, person: Person, other: Person) -> None:
        """Gives `person` the other's tally and reputations, and the host's role if they had it."""
        person.matches += other.matches
        person.wins += other.wins
        person.seats = dict(sorted((other.seats | person.seats).items()))
        for game, counts in other.reputations.items():
            own = Counter(person.reputations.get(game, {}))
            own.update(counts)
            person.reputations[game] = dict(own)
        if self._data.host == other.id:
            self._data.host = person.id

    # The host

    @property
    def host(self) -> Person | None:
        """Whoever acts as the host just now."""
        people = {person.id: person for person in self._data.people}
        return people.get(self._presence.stand_in or 0) or people.get(self._data.host or 0)

    def is_host(self, device: int) -> bool:
        return self.host is not None and self.host.device == device

    def check_host(self, device: int) -> Person:
        if self.host is None or self.host.device != device:
            raise RefusedError("forbidden", message("refusal-not-host"))
        return self.host

    def keep_a_host(self) -> None:
        """Someone stands in for a host who is absent, and takes over from one who has left."""
        data, presence = self._data, self._presence
        people = {person.id: person for person in data.people}
        around = [one for one in data.people if not presence.is_absent(one)]

        def rank(person: Person) -> tuple[bool, ...]:
            """Whoever stands in goes on doing so, until someone comes who could do more."""
            is_new = person.id != presence.stand_in
            has_dropped = is_new and person.device not in presence.on_any_page
            return person.late, has_dropped, presence.is_away(person), is_new, not person.plays

        heir = min(around, key=rank, default=None)
        if data.host not in people:
            successor = heir or min(self.people_with_devices(), key=rank, default=None)
            data.host = successor.id if successor else None
        is_needed = data.host is not None and presence.is_absent(people[data.host])
        presence.stand_in = heir.id if heir and is_needed else None

    def pass_host(self, heir: Person) -> None:
        host = self.host
        if host is None or host.id != self._data.host:
            raise RefusedError("forbidden", message("refusal-only-stand-in"))
        if self._presence.is_absent(heir):
            raise RefusedError("not_now", message("refusal-away", name=self.labels()[heir.id]))
        self._data.host, heir.late = heir.id, heir.late and host.late

    # Checks

    def check_may_remove(self, person: Person) -> None:
        """Stops a stand-in from taking the table for good from a host who is briefly away."""
        if person.id == self._data.host and self._presence.can_be_dealt_in(person):
            raise RefusedError("forbidden", message("refusal-host-may-return"))

    def check_not_daily(self) -> None:
        if self._data.daily is not None:
            raise RefusedError("locked", message("refusal-daily-table"))

    def check_unlocked(self) -> None:
        self.check_not_daily()
        if self._data.settings.locked:
            raise RefusedError("locked", message("refusal-locked"))

    def tidy_name(self, name: str) -> str:
        tidy = tidy_text(name, self._limits.name, "name")
        shown = (letter for letter in tidy if letter not in _BLANK_LETTERS)
        if not any(unicodedata.category(letter)[0] in "LNPS" for letter in shown):
            raise RefusedError("malformed", message("refusal-blank-name"))
        return tidy

    def _newcomers_name(self, name: str) -> str:
        if len(self._data.people) >= self._limits.people:
            raise RefusedError("full", message("refusal-table-full", most=self._limits.people))
        return self.tidy_name(name)

    def _make_room_to_watch(self, connected: Collection[int]) -> None:
        onlookers = self.onlookers()
        if len(onlookers) < self._limits.onlookers:
            return
        gone = [device for device in onlookers if device.id not in connected]
        if not gone:
            raise RefusedError(
                "full", message("refusal-onlookers-full", most=self._limits.onlookers)
            )
        self._data.devices.remove(gone[0])

    def _new_device(self, token: str) -> Device:
        self._data.devices.append(device := Device(self._new_id(), hashed(token)))
        return device

    def _put_on(self, person: Person, device: int) -> None:
        old_device, person.device, person.move_hash = person.device, device, None
        self._revoke_if_empty(old_device)

    def _revoke_if_empty(self, number: int) -> None:
        if not self.people_on(number):
            self._data.devices = [one for one in self._data.devices if one.id != number]

    def _new_id(self) -> int:
        self._data.last_id += 1
        return self._data.last_id


@lru_cache(maxsize=1024)  # a match's start or end asks a dozen times
def _labels(names: tuple[str, ...]) -> tuple[str, ...]:
    return told_apart(names, words_for_you())


def are_namesakes(one: Person, other: Person) -> bool:
    return one.name.casefold() == other.name.casefold()

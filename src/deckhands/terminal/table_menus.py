"""The menus of an online table: its settings, its people, and the player's own options."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, Final

from deckhands.client.connection import AskMoveLink, UsePack
from deckhands.games import GAMES, PRESENTERS
from deckhands.protocol import commands
from deckhands.protocol.messages import Attendee, Cards, TableState
from deckhands.protocol.settings import Changes
from deckhands.terminal import lobby
from deckhands.terminal.formatting import card_lines
from deckhands.terminal.menus import Done, MenuEntry, Page, confirmed, result, typed_path
from deckhands.text.english import capitalised

# For each value of a setting: its label, and what it means.
Choices = Mapping[Any, tuple[str, str]]

_CLOCKS: Final[Choices] = {
    "normal": ("normal", "60 seconds for a move, and 10 to contest. Off while one device plays."),
    "slow": ("slow", "3 minutes and 30 seconds, for a table that tells its tales aloud."),
    "off": ("off", "Nobody is hurried."),
}
_CONTESTS: Final[Choices] = {
    "auto": ("automatic", "A race, if two or more people each have a device."),
    "race": ("a race", "The quickest reaction wins, allowing for slow connections."),
    "relaxed": ("relaxed", "All answer in private, and one contest is drawn."),
}
_SPEEDS: Final[Choices] = {speed: (speed, "") for speed in ("slow", "normal", "fast", "instant")}
_ROLES: Final[Choices] = {"dealt": ("dealt", ""), "chosen": ("chosen", "Each player may pick.")}
_FIRST_MATCH: Final[Choices] = {
    None: ("after one match", "The hardest characters are left out of the table's first."),
    True: ("left out", ""),
    False: ("dealt too", ""),
}


class TableMenus:
    def __init__(self, table: TableState, cards: Cards) -> None:
        self._table = table
        self._cards = cards
        self._me = next((person for person in table.people if person.id in table.you), None)
        self._is_host = table.host in table.you
        self._in_play = table.phase in ("playing", "paused")

    def start_entry(self, label: str) -> list[MenuEntry]:
        detail = lobby.next_match(self._table, self._cards)
        return [result(label, commands.Start(self._table.match), detail)] if self._is_host else []

    def entries(self) -> list[MenuEntry]:
        if self._me is None:
            return [_typed("Join the table", "Your name:", commands.AddPerson)]
        entries = self._hosts_entries() if self._is_host else []
        if self._table.settings.roles == "chosen" and not self._in_play:
            entries.append(self._role_entry(self._me))
        return [
            *entries,
            _submenu("You...", "Your place at the table", self._own_entries(self._me)),
        ]

    def automatic_moves(self) -> list[MenuEntry]:
        if (me := self._me) is None or "auto_pass" not in self._cards.options:
            return []
        return [
            result(
                f"Pass automatically: {'on' if me.auto_pass else 'off'}",
                commands.EditPerson(me.id, auto_pass=not me.auto_pass),
                "After 3 seconds, in a challenge between others.",
            ),
            result(
                f"End turns automatically: {'on' if me.auto_end else 'off'}",
                commands.EditPerson(me.id, auto_end=not me.auto_end),
                "After 3 seconds, when nothing else is left to do.",
            ),
        ]

    def _hosts_entries(self) -> list[MenuEntry]:
        table, cards, locked = self._table, self._cards, self._table.settings.locked
        lock = commands.Configure(Changes(locked=not locked))
        pace = [
            self._setting("Clocks", "clocks", _CLOCKS),
            *self._option("Contests", "contests", _CONTESTS),
            self._setting("Bots' speed", "speed", _SPEEDS),
            result(
                f"{'Unlock' if locked else 'Lock'} the table", lock, "A lock keeps newcomers out."
            ),
        ]
        people = _submenu("People...", "Whom?", [self._person_entry(one) for one in table.people])
        if self._in_play:
            paused = table.phase == "paused"
            pause = result("Go on" if paused else "Pause", commands.Pause(not paused))
            abandon = confirmed(
                "Abandon the match",
                "Abandon the match?",
                "It ends now for everyone, with no winner, and cannot be taken up again.",
                "abandon it",
                commands.Abandon(table.match),
            )
            return [pause, people, _submenu("Settings...", "Which setting?", pace), abandon]
        seats: Choices = {
            None: ("automatic", "One for each player, and bots to make up a game."),
            **{count: (str(count), "Bots fill the empty ones.") for count in cards.seat_counts},
        }
        levels = {(level,): (level, meaning) for level, meaning in cards.levels.items()}
        more = [
            _typed(f"Pack: {cards.pack}", "A pack file, or nothing for the house pack:", _use_pack),
            self._setting(f"{capitalised(cards.role_word)}s", "roles", _ROLES),
            *self._option("Hardest ones", "first_match", _FIRST_MATCH),
        ]
        return [
            self._setting(
                "Game",
                "game",
                {game.id: (game.title, PRESENTERS[game.id].blurb) for game in GAMES.values()},
            ),
            self._setting("Seats", "seats", seats),
            self._setting("Bots", "bots", levels),
            _submenu("More settings...", "Which setting?", [*more, *pace]),
            people,
            *self._to_lobby_entry(),
        ]

    def _to_lobby_entry(self) -> list[MenuEntry]:
        table = self._table
        if table.phase != "over" or table.host_in_lobby:
            return []
        detail = "They leave the result, and show who is here and how to join."
        return [result("Show the lobby on big screens", commands.ToLobby(table.match), detail)]

    def _option(self, label: str, name: str, choices: Choices) -> list[MenuEntry]:
        return [self._setting(label, name, choices)] if name in self._cards.options else []

    def _setting(self, label: str, name: str, choices: Choices) -> MenuEntry:
        now = getattr(self._table.settings, name)
        shown, meaning = choices.get(now, ("several", ""))
        entries = [
            MenuEntry(
                capitalised(text),
                detail,
                partial(Done, commands.Configure(Changes(**{name: value}))),
                value == now,
            )
            for value, (text, detail) in choices.items()
        ]
        return MenuEntry(
            f"{label}: {shown}", meaning, partial(Page, f"{label}?", entries), key=name
        )

    def _person_entry(self, person: Attendee) -> MenuEntry:
        table, entries = self._table, [_plays_entry(person)]
        if person is not self._me and not self._has_seat(person):
            if owners := [_move_entry(one, person) for one in table.people if one is not person]:
                entries.append(_submenu("This is someone's new device", "Whose?", owners))
            if self._in_play:
                seats = [self._seat_entry(seat, person) for seat in range(len(table.players))]
                entries.append(_submenu("Hand them a seat", "Which?", seats))
        if person.id != table.host and table.absent_host is None:
            entries.append(
                confirmed(
                    "Make them the host",
                    f"Make {person.name} the host?",
                    "They run the table from now on, and only they can give the role back.",
                    "pass it on",
                    commands.PassHost(person.id),
                )
            )
        return _submenu(person.name, person.name, [*entries, self._removal_entry(person)])

    def _has_seat(self, person: Attendee) -> bool:
        return self._in_play and any(one.person == person.id for one in self._table.players)

    def _seat_entry(self, seat: int, newcomer: Attendee) -> MenuEntry:
        player = self._table.players[seat]
        loss = (
            f"{player.name} leaves the match"
            if player.person in (None, self._table.host, self._table.absent_host)
            else f"{player.name}'s device is shut out"
        )
        return confirmed(
            f"{player.name}'s seat",
            f"Hand {player.name}'s seat to {newcomer.name}?",
            f"{loss}. {newcomer.name} sees the seat's cards, and plays on with them.",
            "hand it over",
            commands.HandSeat(seat, newcomer.id),
        )

    def _removal_entry(self, person: Attendee) -> MenuEntry:
        seat = " A bot plays on in the seat." if self._has_seat(person) else ""
        removal = commands.RemovePerson(person.id)
        if person is self._me:
            warning = f"You lose your place and your wins at this table.{seat}"
            return confirmed("Leave for good", "Leave for good?", warning, "leave", removal)
        warning = f"They lose their place and their wins at this table.{seat}"
        label = f"Remove {person.name}"
        return confirmed(label, f"{label}?", warning, "remove them", removal)

    def _role_entry(self, me: Attendee) -> MenuEntry:
        holders = {person.role: person.name for person in self._table.people if person is not me}
        entries, mine = [result("Dealt at random", commands.EditPerson(me.id, role=None))], "dealt"
        for face in self._cards.faces:
            mine = face.name if face.id == me.role else mine
            if face.id in holders:
                entries.append(MenuEntry(face.name, f"{holders[face.id]} has chosen this one."))
            elif face.id in self._cards.roles:
                lines = card_lines(face)
                entries.append(
                    result(face.name, commands.EditPerson(me.id, role=face.id), "\n".join(lines))
                )
        page = Page(f"Which {self._cards.role_word} do you play?", entries)
        return MenuEntry(f"Your {self._cards.role_word}: {mine}", "", lambda: page, key="role")

    def _own_entries(self, me: Attendee) -> list[MenuEntry]:
        return [
            _typed(f"Name: {me.name}", "Your name:", lambda name: commands.EditPerson(me.id, name)),
            _plays_entry(me),
            *self.automatic_moves(),
            *self._move_link_entries(me),
            self._removal_entry(me),
        ]

    def _move_link_entries(self, me: Attendee) -> list[MenuEntry]:
        detail = "A private link takes your seat to the device that opens it, once."
        make = result("Move to another device", AskMoveLink(me.id), detail)
        cancel = result("Cancel the unused link", AskMoveLink(me.id, cancel=True))
        return [make, cancel] if me.id in self._table.movable else [make]


def _plays_entry(person: Attendee) -> MenuEntry:
    label = "Watch the next match" if person.plays else "Play the next match"
    return result(label, commands.EditPerson(person.id, plays=not person.plays))


def _move_entry(owner: Attendee, newcomer: Attendee) -> MenuEntry:
    old = "is still connected, and will be" if owner.connected else "will be"
    return confirmed(
        f"{owner.name}'s new device",
        f"Move {owner.name} to {newcomer.name}'s device?",
        f"{owner.name}'s old device {old} shut out. Whoever holds the new one sees their cards.",
        "move them",
        commands.MovePerson(owner.id, newcomer.id),
    )


def _submenu(label: str, question: str, entries: list[MenuEntry]) -> MenuEntry:
    return MenuEntry(label, "", partial(Page, question, entries))


def _typed(label: str, question: str, request: Callable[[str], object]) -> MenuEntry:
    return MenuEntry(label, "", partial(Page, question, typed=lambda text: Done(request(text))))


def _use_pack(typed: str) -> UsePack:
    return UsePack(typed_path(typed))

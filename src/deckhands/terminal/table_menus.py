"""The menus of an online table: its settings, its people, and the player's own options."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, Final, get_args

from deckhands.client.connection import AskMoveLink, UsePack
from deckhands.games import GAMES, PRESENTERS
from deckhands.protocol import commands
from deckhands.protocol.messages import Attendee, Cards, HouseRule, TableState
from deckhands.protocol.settings import Changes, Speed
from deckhands.terminal import lobby
from deckhands.terminal.formatting import card_text, labelled, level_name, speed_name
from deckhands.terminal.menus import Done, MenuEntry, Page, confirmed, result, typed_path
from deckhands.text.grammar import as_label, sentences
from deckhands.text.message import Text, message
from deckhands.text.names import game_title

# For each value of a setting: its label, and what it means.
Choices = Mapping[Any, tuple[Text, Text]]

_CLOCKS: Final[Choices] = {
    one: (message(f"terminal-table-clocks-{one}"), message(f"terminal-table-clocks-{one}-about"))
    for one in ("normal", "slow", "off")
}
_CONTESTS: Final[Choices] = {
    one: (message(f"terminal-table-contest-{one}"), message(f"terminal-table-contest-{one}-about"))
    for one in ("auto", "race", "relaxed")
}
_SPEEDS: Final[Choices] = {speed: (speed_name(speed), "") for speed in get_args(Speed)}
_ROLES: Final[Choices] = {
    "dealt": (message("terminal-table-dealt"), ""),
    "chosen": (message("terminal-table-chosen"), message("terminal-table-chosen-about")),
}
_FIRST_MATCH: Final[Choices] = {
    None: (message("terminal-table-hardest-later"), message("terminal-table-hardest-later-about")),
    True: (message("terminal-table-hardest-out"), ""),
    False: (message("terminal-table-hardest-in"), ""),
}
_YOUR_NAME: Final = message("terminal-table-type-name")
_WHICH_SETTING: Final = message("terminal-table-which-setting")


class TableMenus:
    def __init__(self, table: TableState, cards: Cards) -> None:
        self._table = table
        self._cards = cards
        self._me = next((person for person in table.people if person.id in table.you), None)
        self._is_host = table.host in table.you
        self._in_play = table.phase in ("playing", "paused")

    def start_entry(self, label: Text) -> list[MenuEntry]:
        detail = lobby.next_match(self._table, self._cards)
        return [result(label, commands.Start(self._table.match), detail)] if self._is_host else []

    def entries(self) -> list[MenuEntry]:
        if self._me is None:
            return [_typed(message("terminal-table-join"), _YOUR_NAME, commands.AddPerson)]
        entries = self._hosts_entries() if self._is_host else []
        if self._table.settings.roles == "chosen" and not self._in_play:
            entries.append(self._role_entry(self._me))
        label, question = message("terminal-table-you"), message("terminal-table-your-place")
        return [*entries, _submenu(label, question, self._own_entries(self._me))]

    def automatic_moves(self) -> list[MenuEntry]:
        if (me := self._me) is None or "auto_pass" not in self._cards.options:
            return []
        return [
            result(
                message("terminal-table-auto-pass", on=me.auto_pass),
                commands.EditPerson(me.id, auto_pass=not me.auto_pass),
                message("terminal-table-auto-pass-about"),
            ),
            result(
                message("terminal-table-auto-end", on=me.auto_end),
                commands.EditPerson(me.id, auto_end=not me.auto_end),
                message("terminal-table-auto-end-about"),
            ),
        ]

    def _hosts_entries(self) -> list[MenuEntry]:
        table, cards, locked = self._table, self._cards, self._table.settings.locked
        lock = commands.Configure(Changes(locked=not locked))
        pace = [
            self._setting(message("terminal-table-clocks"), "clocks", _CLOCKS),
            *self._option(message("terminal-table-contests"), "contests", _CONTESTS),
            self._setting(message("terminal-table-speed"), "speed", _SPEEDS),
            result(
                message("terminal-table-unlock" if locked else "terminal-table-lock"),
                lock,
                message("terminal-table-lock-about"),
            ),
        ]
        people = _submenu(
            message("terminal-table-people"),
            message("terminal-table-whom"),
            [self._person_entry(one) for one in table.people],
        )
        if self._in_play:
            paused = table.phase == "paused"
            label = message("terminal-table-go-on" if paused else "terminal-table-pause")
            abandon = confirmed(
                message("terminal-table-abandon"),
                message("terminal-table-abandon-sure"),
                message("terminal-table-abandon-warning"),
                message("terminal-table-abandon-yes"),
                commands.Abandon(table.match),
            )
            settings = _submenu(message("terminal-table-settings"), _WHICH_SETTING, pace)
            return [result(label, commands.Pause(not paused)), people, settings, abandon]
        seats: Choices = {
            None: (
                message("terminal-table-seats-auto"),
                message("terminal-table-seats-auto-about"),
            ),
            **{one: (str(one), message("terminal-table-seats-about")) for one in cards.seat_counts},
        }
        games = {game: (game_title(game), PRESENTERS[game].blurb) for game in GAMES}
        levels = {(one,): (level_name(one), meaning) for one, meaning in cards.levels.items()}
        pack = message("terminal-menu-pack", pack=cards.pack)
        more = [
            _typed(pack, message("terminal-table-type-pack"), _use_pack),
            self._setting(message("terminal-table-roles", game=cards.game), "roles", _ROLES),
            *self._option(message("terminal-table-hardest"), "first_match", _FIRST_MATCH),
            *pace,
            *map(_house_rule_entry, cards.house_rules),
        ]
        return [
            self._setting(message("terminal-table-game"), "game", games),
            self._setting(message("terminal-table-seats"), "seats", seats),
            self._setting(message("terminal-table-bots"), "bots", levels),
            _submenu(message("terminal-table-more"), _WHICH_SETTING, more),
            people,
            *self._to_lobby_entry(),
        ]

    def _to_lobby_entry(self) -> list[MenuEntry]:
        table = self._table
        if table.phase != "over" or table.host_in_lobby:
            return []
        label, detail = message("terminal-table-to-lobby"), message("terminal-table-to-lobby-about")
        return [result(label, commands.ToLobby(table.match), detail)]

    def _option(self, label: Text, name: str, choices: Choices) -> list[MenuEntry]:
        return [self._setting(label, name, choices)] if name in self._cards.options else []

    def _setting(self, label: Text, name: str, choices: Choices) -> MenuEntry:
        now = getattr(self._table.settings, name)
        shown, meaning = choices.get(now, (message("terminal-table-several"), ""))
        entries = [
            MenuEntry(
                as_label(text),
                detail,
                partial(Done, commands.Configure(Changes(**{name: value}))),
                value == now,
            )
            for value, (text, detail) in choices.items()
        ]
        page = partial(Page, message("terminal-table-ask-setting", setting=label), entries)
        return MenuEntry(labelled(label, shown), meaning, page, key=name)

    def _person_entry(self, person: Attendee) -> MenuEntry:
        table, entries = self._table, [_plays_entry(person)]
        if person is not self._me and not self._has_seat(person):
            if owners := [_move_entry(one, person) for one in table.people if one is not person]:
                label = message("terminal-table-new-device")
                entries.append(_submenu(label, message("terminal-table-whose"), owners))
            if self._in_play:
                seats = [self._seat_entry(seat, person) for seat in range(len(table.players))]
                label = message("terminal-table-hand")
                entries.append(_submenu(label, message("terminal-table-which-seat"), seats))
        if person.id != table.host and table.absent_host is None:
            entries.append(
                confirmed(
                    message("terminal-table-host"),
                    message("terminal-table-host-sure", name=person.name),
                    message("terminal-table-host-warning"),
                    message("terminal-table-host-yes"),
                    commands.PassHost(person.id),
                )
            )
        return _submenu(person.name, person.name, [*entries, self._removal_entry(person)])

    def _has_seat(self, person: Attendee) -> bool:
        return self._in_play and any(one.person == person.id for one in self._table.players)

    def _seat_entry(self, seat: int, newcomer: Attendee) -> MenuEntry:
        player = self._table.players[seat]
        stays_in = player.person in (None, self._table.host, self._table.absent_host)
        name, to = player.name, newcomer.name
        return confirmed(
            message("terminal-table-hand-seat", name=name),
            message("terminal-table-hand-sure", name=name, newcomer=to),
            message("terminal-table-hand-warning", name=name, newcomer=to, shut=not stays_in),
            message("terminal-table-hand-yes"),
            commands.HandSeat(seat, newcomer.id),
        )

    def _removal_entry(self, person: Attendee) -> MenuEntry:
        seat = message("terminal-table-bot-plays-on") if self._has_seat(person) else ""
        if person is self._me:
            return confirmed(
                message("terminal-table-leave"),
                message("terminal-table-leave-sure"),
                sentences(message("terminal-table-leave-warning"), seat),
                message("terminal-table-leave-yes"),
                commands.RemovePerson(person.id),
            )
        return confirmed(
            message("terminal-table-remove", name=person.name),
            message("terminal-table-remove-sure", name=person.name),
            sentences(message("terminal-table-remove-warning"), seat),
            message("terminal-table-remove-yes"),
            commands.RemovePerson(person.id),
        )

    def _role_entry(self, me: Attendee) -> MenuEntry:
        holders = {person.role: person.name for person in self._table.people if person is not me}
        at_random = as_label(message("terminal-menu-at-random"))
        entries = [result(at_random, commands.EditPerson(me.id, role=None))]
        mine: Text = message("terminal-table-role-dealt")
        for face in self._cards.faces:
            mine = face.name if face.id == me.role else mine
            if face.id in holders:
                why = message("terminal-table-role-taken", name=holders[face.id])
                entries.append(MenuEntry(face.name, why))
            elif face.id in self._cards.roles:
                choice = commands.EditPerson(me.id, role=face.id)
                entries.append(result(face.name, choice, card_text(face)))
        role = self._cards.role_word
        page = Page(message("terminal-menu-which-role", role=role), entries)
        label = message("terminal-menu-your-role", role=role, name=mine)
        return MenuEntry(label, "", lambda: page, key="role")

    def _own_entries(self, me: Attendee) -> list[MenuEntry]:
        label = message("terminal-table-name", name=me.name)
        return [
            _typed(label, _YOUR_NAME, lambda name: commands.EditPerson(me.id, name)),
            _plays_entry(me),
            *self.automatic_moves(),
            *self._move_link_entries(me),
            self._removal_entry(me),
        ]

    def _move_link_entries(self, me: Attendee) -> list[MenuEntry]:
        detail = message("terminal-table-link-about")
        make = result(message("terminal-table-link"), AskMoveLink(me.id), detail)
        cancel = result(message("terminal-table-cancel-link"), AskMoveLink(me.id, cancel=True))
        return [make, cancel] if me.id in self._table.movable else [make]


def _plays_entry(person: Attendee) -> MenuEntry:
    label = message("terminal-table-watch-next" if person.plays else "terminal-table-play-next")
    return result(label, commands.EditPerson(person.id, plays=not person.plays))


def _move_entry(owner: Attendee, newcomer: Attendee) -> MenuEntry:
    return confirmed(
        message("terminal-table-move", name=owner.name),
        message("terminal-table-move-sure", name=owner.name, newcomer=newcomer.name),
        message("terminal-table-move-warning", name=owner.name, connected=owner.connected),
        message("terminal-table-move-yes"),
        commands.MovePerson(owner.id, newcomer.id),
    )


def _submenu(label: Text, question: Text, entries: list[MenuEntry]) -> MenuEntry:
    return MenuEntry(label, "", partial(Page, question, entries))


def _typed(label: Text, question: Text, request: Callable[[str], object]) -> MenuEntry:
    return MenuEntry(label, "", partial(Page, question, typed=lambda text: Done(request(text))))


def _use_pack(typed: str) -> UsePack:
    return UsePack(typed_path(typed))


def _house_rule_entry(rule: HouseRule) -> MenuEntry:
    label = message("terminal-table-house-rule", label=rule.label, on=rule.on)
    switch = commands.Configure(Changes(house_rules={rule.key: not rule.on}))
    return MenuEntry(label, rule.text, partial(Done, switch), key=rule.key)

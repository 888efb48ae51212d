"""One table, as the service drives it. It is plain logic, and is handed the time.

The service hands over each request, and calls `tick` when the time `due` comes. Then it stores
`unsaved()`, calls `mark_saved` or `roll_back`, runs any `next_bot_job`, and calls `publish`.
"""

from collections import deque
from collections.abc import Mapping, Sequence
from typing import Final, NamedTuple

from deckhands.bots.seat import Reputation
from deckhands.core.match import Match
from deckhands.core.pack import Pack
from deckhands.core.rng import Rng
from deckhands.packs.notes import without_notes
from deckhands.protocol import commands
from deckhands.protocol.bodies import OpenTable, TableInfo
from deckhands.protocol.messages import News, Notice
from deckhands.protocol.refusals import RefusedError
from deckhands.protocol.settings import Daily
from deckhands.table import pacing
from deckhands.table.bot_runner import BotJob
from deckhands.table.codes import hashed
from deckhands.table.commands import (
    about_people,
    arrival,
    by_the_host,
    new_device,
    own_person,
    own_seat,
    reaction,
    typed_line,
)
from deckhands.table.daily import daily_chance, daily_seed
from deckhands.table.lobby import Lobby
from deckhands.table.match_updates import stock_lines
from deckhands.table.persistence import Change, Checkpoint, Occupant, Person, SavedTable, TableData
from deckhands.table.presence import Presence
from deckhands.table.referee import Referee, conditions_of
from deckhands.table.roster import Roster, TableLimits, tidy_text
from deckhands.table.updates import Announcement, Broadcaster, Subscriber, phase_of
from deckhands.text.grammar import Voice
from deckhands.text.message import message

_USUAL_LIMITS: Final = TableLimits()
_IDS_REMEMBERED: Final = 32
_SIGNALS_REMEMBERED: Final = 128


class SoloPosition(NamedTuple):
    """What the coach needs for a hint. The match is a copy."""

    match: Match
    seat: int
    voice: Voice
    reputations: Sequence[Reputation]
    prompt: int


class History(NamedTuple):
    """What it takes to find the matches that one device's people played."""

    ended: int  # the number of the last match that has
    seats: Mapping[int, int]  # by match; of several, that of the device's first person
    names: Sequence[str]  # of those who have also finished earlier matches
    daily: Daily | None


class Table:
    def __init__(
        self,
        saved: SavedTable,
        now: float,
        limits: TableLimits = _USUAL_LIMITS,
        seed: int | None = None,
        unhurried: bool = False,
    ) -> None:
        self._limits = limits
        self._seed = seed
        self._unhurried = unhurried
        self._presence = Presence(saved.seconds_since_seen, now)
        self._signals: deque[tuple[int, str]] = deque(maxlen=_SIGNALS_REMEMBERED)
        self._broadcaster = Broadcaster(self._presence)
        self._quiet_until: dict[int, float] = {}
        self.referee: Referee | None = None
        self._load(saved, now)

    @property
    def data(self) -> TableData:
        return self.lobby.data

    @property
    def roster(self) -> Roster:
        return self.lobby.roster

    @property
    def match(self) -> Match | None:
        return self.lobby.match

    # What arrives. A method that raises a `DeckhandsError` has changed nothing.

    def admit(self, token: str, name: str | None, now: float) -> None:
        """Lets a device in, with a person of that name or to watch. A second time does nothing."""
        newcomer = self.roster.admit(token, name, self._broadcaster.devices())
        if newcomer is not None and self._broadcaster.subscribers:
            self._broadcaster.announcements.append(arrival(self.lobby, newcomer))
        self._refresh(now)

    def set_move_secret(self, token: str, person: int, secret: str | None, now: float) -> None:
        """Sets the secret for `move_in` to move this person. Any earlier one stops working."""
        device = self.roster.device_for(token).id
        own = own_person(self.lobby, device, person)
        self.roster.check_not_daily()
        own.move_hash = None if secret is None else hashed(secret)
        self._refresh(now)

    def move_in(self, secret: str, shown: str, new_token: str, now: float) -> str:
        """Moves a person to a device, and returns its token, which is `shown` if that is good."""
        token = shown if self.roster.find_device(shown) else new_token
        device = self.roster.find_device(token)
        if device is None or hashed(secret) not in device.recent_commands:
            person = self.lobby.move_by_link(secret, token)
            self.roster.device_for(token).recent_commands.append(hashed(secret))
            self._broadcaster.announcements.append(new_device(self.lobby, person))
            self._refresh(now)
        return token

    def open(self, token: str, wish: OpenTable, now: float) -> None:
        """Sets up a new table with its host and their settings."""
        self.admit(token, wish.name, now)
        self.lobby.configure(wish.settings)
        self.data.people[0].plays = wish.plays
        if wish.daily is not None:
            self.lobby.deal_daily(wish.daily, self.data.people[0])
            self._refresh(now)

    def use_pack(self, token: str, pack: Pack | None, now: float) -> None:
        self.lobby.use_pack(pack, owner=self.check_host(token).id)
        self._refresh(now)

    def pack_data(self, token: str) -> Mapping[str, object]:
        """The table's own pack, for its host. Only whoever brought it gets the notes."""
        lobby, host = self.lobby, self.check_host(token)
        if (own := self.data.packs.get(lobby.game.id)) is None:
            raise RefusedError("not_found", message("refusal-house-pack"))
        is_owner = any(one.id == own.owner for one in self.roster.people_on(host.device))
        data = lobby.own_packs[lobby.game.id].data
        return data if is_owner else without_notes(data)

    def resume(self, match: Match, occupants: Sequence[Occupant], now: float) -> None:
        """Goes on with a match from a record."""
        match.play_chance_with(Rng(self._seed, "deal"))
        self.lobby.seat(match, occupants)
        self._refresh(now)
        assert self.referee is not None
        self.referee.choose_window_mode()
        self._follow_up(now)

    def check_token(self, token: str) -> None:
        self.roster.device_for(token)

    def check_host(self, token: str) -> Person:
        return self.roster.check_host(self.roster.device_for(token).id)

    def info(self, code: str) -> TableInfo:
        settings, people = self.data.settings, len(self.data.people)
        locked = settings.locked or self.data.daily is not None
        return TableInfo(code, settings.game, phase_of(self.lobby), people, locked)

    def history(self, token: str) -> History:
        own = self.roster.people_on(self.roster.device_for(token).id)
        labels = self.roster.labels()
        return History(
            ended=self.lobby.match_number - (self.lobby.in_play is not None),
            seats={number: seat for one in reversed(own) for number, seat in one.seats.items()},
            names=[labels[one.id] for one in own if one.matches > len(one.seats)],
            daily=self.data.daily,
        )

    def solo_position(self, token: str) -> SoloPosition:
        device, seated = self.roster.device_for(token).id, self.data.people_by_seat()
        match, match_data = self.match, self.lobby.in_play
        if match is None or match_data is None:
            raise RefusedError("not_now", message("refusal-no-match"))
        if [person.device for person in seated.values()] != [device]:
            raise RefusedError("forbidden", message("refusal-hints"))
        if (daily := self.lobby.daily) and daily.first_try:
            raise RefusedError("forbidden", message("refusal-daily-hints"))
        (seat,) = seated
        voice, reputations = Voice(self.lobby.seat_names(), seat), self.data.reputations()
        return SoloPosition(match.copy(), seat, voice, reputations, match_data.prompts[seat])

    def connect(self, hello: commands.Hello, now: float) -> Subscriber:
        device = self.roster.device_for(hello.token).id
        if (
            sum(subscriber.device == device for subscriber in self._broadcaster.subscribers)
            >= self._limits.tabs
        ):
            raise RefusedError("too_fast", message("refusal-tabs", most=self._limits.tabs))
        self._broadcaster.subscribers.append(subscriber := Subscriber(device, hello))
        if not (subscriber.is_public or subscriber.is_elsewhere):
            self._tap_everyone_on(device)
        self._refresh(now)
        return subscriber

    def disconnect(self, subscriber: Subscriber, now: float) -> None:
        self._broadcaster.subscribers.remove(subscriber)
        self._refresh(now)

    def handle(self, subscriber: Subscriber, command: commands.Command, now: float) -> None:
        """`now` is when the command arrived. One that has been carried out before is ignored."""
        device = self.roster.device(subscriber.device)
        if device is None:
            raise RefusedError("bad_token", message("refusal-place-lost"))
        if isinstance(command, commands.Signal):
            if (device.id, command.id) not in self._signals:
                self._signal(subscriber, command, now)
                self._signals.append((device.id, command.id))
            return
        recent = (
            device.recent_plays if isinstance(command, commands.Play) else device.recent_commands
        )
        if command.id in recent:
            return
        if isinstance(command, commands.Play):
            referee = self._referee_for(subscriber, command.seat, now)
            story = tidy_text(command.story, self._limits.story, "story")
            if not (self.data.settings.chat or story in stock_lines(self.lobby.game.id)):
                story = ""
            referee.play(command, story, now, subscriber.lag)
            self._follow_up(now)
        else:
            self._broadcaster.announcements += self._carry_out(subscriber.device, command, now)
            self._refresh(now)
        recent.append(command.id)
        del recent[:-_IDS_REMEMBERED]

    def _referee_for(self, subscriber: Subscriber, seat: int, now: float) -> Referee:
        """For a command of this seat, which also shows that its person is there."""
        own_seat(self.lobby, subscriber.device, seat)
        if not self._unhurried:
            self.tick(now)  # a clock that ran out before the command came
        if self._presence.tap(own_seat(self.lobby, subscriber.device, seat).id):
            self._refresh(now)
        assert self.referee is not None
        return self.referee

    def _signal(self, subscriber: Subscriber, signal: commands.Signal, now: float) -> None:
        match signal:
            case commands.Wait(seat, prompt):
                self._referee_for(subscriber, seat, now).wait(seat, prompt)
            case commands.React():
                said = reaction(self.lobby, subscriber.device, signal)
                self._pass_on(said, subscriber.device, now, pacing.BETWEEN_REACTIONS)
            case commands.Say():
                said = typed_line(self.lobby, subscriber.device, signal)
                self._pass_on(said, subscriber.device, now, pacing.BETWEEN_LINES)
            case commands.Back(person):
                self._presence.tap(own_person(self.lobby, subscriber.device, person).id)
                self._refresh(now)
            case commands.Hold(on):
                subscriber.holds = on
                self._update_referee(now)

    def _tap_everyone_on(self, device: int) -> None:
        for person in self.roster.people_on(device):
            self._presence.tap(person.id)

    def _pass_on(self, said: Announcement, device: int, now: float, pause: float) -> None:
        """The device must then keep quiet for that long."""
        self._quiet_until = {one: at for one, at in self._quiet_until.items() if at > now}
        if device in self._quiet_until:
            raise RefusedError("not_now", message("refusal-reactions"))
        self._quiet_until[device] = now + pause
        self._broadcaster.announcements.append(said)

    def _carry_out(
        self, device: int, command: commands.PersonCommand | commands.HostCommand, now: float
    ) -> list[Announcement]:
        if isinstance(command, commands.PersonCommand):
            return about_people(self.lobby, device, command)
        announcements = by_the_host(self.lobby, self.referee, device, command, now, self._seed)
        self._follow_up(now)
        return announcements

    # Time

    @property
    def due(self) -> float | None:
        due, presence = self.referee.due if self.referee else None, self._presence.due
        return due if presence is None or (due is not None and due < presence) else presence

    def tick(self, now: float) -> None:
        if self._presence.due is not None and self._presence.due <= now:
            self._refresh(now)
        while self.referee and (due := self.referee.due) is not None and due <= now:
            self.referee.step(now)
            self._follow_up(now)

    def restart_clocks(self, now: float) -> None:
        """After the server has stalled, so that nobody runs out of time because of it."""
        self._presence.wait_afresh()
        self._refresh(now)
        if self.referee is not None:
            self.referee.restart_clocks(now)

    def seconds_since_seen(self, now: float) -> dict[int, float]:
        """By device. These are stored, so that a sleeping phone keeps its place over a restart."""
        return self._presence.seconds_since_seen(now)

    def take_overruns(self) -> int:
        """How many moves the normal bot has made for slow ones, since this was last asked."""
        return self.referee.take_overruns() if self.referee else 0

    def next_bot_job(self, now: float) -> BotJob | None:
        return self.referee.next_bot_job(now) if self.referee else None

    # Storing

    def unsaved(self) -> Change | None:
        return self._checkpoint.change_to(self.lobby.snapshot())

    def mark_saved(self, change: Change) -> None:
        self._checkpoint = Checkpoint(self.lobby.snapshot(), change)

    def roll_back(self, now: float) -> None:
        """Undoes everything since the last save, and restarts the clocks."""
        if self.referee is not None:
            self.referee.stop_bots()
        self._presence.forgive_time_outs()
        self._load(self._checkpoint.restored(), now)
        for subscriber in self._broadcaster.subscribers:
            subscriber.repeat()

    def _load(self, saved: SavedTable, now: float) -> None:
        self.lobby = Lobby(saved, self._limits, self._presence)
        if saved.match is not None and (daily := self.lobby.daily):
            saved.match.play_chance_by(daily_chance(daily.date))
        elif saved.match is not None:
            stream = f"deal {self.lobby.match_number} from {len(saved.match.moves)}"
            saved.match.play_chance_with(Rng(self._seed, stream))
        self._checkpoint = Checkpoint(self.lobby.snapshot())
        self.referee = None
        self._refresh(now)
        self._broadcaster.announcements.clear()

    # Telling

    def publish(self, now: float) -> list[tuple[Subscriber, list[News]]]:
        """What each connection has not been sent yet. A revoked one is sent nothing."""
        return self._broadcaster.publish(self.lobby, self.referee, now)

    # Consequences

    def _follow_up(self, now: float) -> None:
        """After the referee has acted: tells those concerned, and ends a finished match."""
        referee, data = self.referee, self.data
        if referee is None:
            return
        incidents, referee.incidents = referee.incidents, []
        for kind, seat, by in incidents:
            if (person := data.person_in(seat)) is not None:
                text = message(f"table-incident-{kind}", by=self._broadcaster.names[by])
                self._broadcaster.announcements.append(
                    Announcement(Notice(kind, text, person.id), person.device)
                )
                if kind == "timed-out":
                    self._presence.time_out(person.id)
        finished = referee.match.over and not referee.match_data.ended
        if finished:
            self.lobby.end()
        if incidents or finished:
            self._refresh(now)

    def _refresh(self, now: float) -> None:
        """After people, connections or settings have changed."""
        lobby, subscribers = (
            self.lobby,
            [one for one in self._broadcaster.subscribers if not one.is_public],
        )
        self._presence.track(
            {device.id for device in self.data.devices},
            at_table={
                subscriber.device for subscriber in subscribers if not subscriber.is_elsewhere
            },
            elsewhere={subscriber.device for subscriber in subscribers if subscriber.is_elsewhere},
            now=now,
        )
        self.roster.keep_a_host()
        self._broadcaster.refresh(lobby)
        self._update_referee(now)

    def _update_referee(self, now: float) -> None:
        match, data = self.match, self.data
        if self.referee is not None and self.referee.match is not match:
            self.referee.stop_bots()
            self.referee = None
        if match is None or data.match_data is None:
            return
        if self.referee is None:
            daily = self.lobby.daily
            seed, unhurried = (
                (daily_seed(daily.date), True) if daily else (self._seed, self._unhurried)
            )
            self.referee = Referee(match, data.match_data, now, seed, unhurried)
        holding = {
            subscriber.device for subscriber in self._broadcaster.subscribers if subscriber.holds
        }
        self.referee.set_conditions(conditions_of(data, self._presence, holding), now)

"""A table, as its owner drives it: a server for many devices, or a terminal for one.

The owner hands over what arrives, and calls `tick` when the time `due` comes. After each turn of
that it stores `unsaved()`, calls `mark_saved` or `roll_back`, and only then `publish`. It runs
each `next_thought` wherever it likes.
"""

from collections import deque
from collections.abc import Callable, Mapping, Sequence
from typing import Final

from deckhands.core.match import Match
from deckhands.core.pack import Pack
from deckhands.core.rng import Rng
from deckhands.packs.notes import without_notes
from deckhands.protocol import commands
from deckhands.protocol.bodies import Hint, OpenTable
from deckhands.protocol.messages import News, Notice
from deckhands.protocol.refusals import RefusedError
from deckhands.table import orders, pacing
from deckhands.table.audience import Audience
from deckhands.table.codes import hashed
from deckhands.table.company import Company
from deckhands.table.conditions import conditions_of, people_by_seat
from deckhands.table.feed import Feed
from deckhands.table.hints import hint_for
from deckhands.table.journal import Journal
from deckhands.table.ledger import Occupant, Person
from deckhands.table.orders import Remark
from deckhands.table.presence import Presence
from deckhands.table.referee import Referee
from deckhands.table.roster import TableLimits, tidy_text
from deckhands.table.saving import Change, Saved
from deckhands.table.thinking import Thought
from deckhands.text.english import capitalised

_USUAL_LIMITS: Final = TableLimits()
_IDS_REMEMBERED: Final = 32
_SIGNALS_REMEMBERED: Final = 128
_INCIDENTS: Final = {
    "timed-out": "Your time ran out.",
    "lost-race": "{by} contested faster. You lose nothing.",
    "lost-draw": "{by} contested too, and won the draw. You lose nothing.",
}


class Table:
    def __init__(
        self,
        saved: Saved,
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
        self._audience = Audience(self._presence)
        self._reacted_at: dict[int, float] = {}
        self.referee: Referee | None = None
        self._take_up(saved, now)

    # What arrives. A method that raises a `DeckhandsError` has changed nothing.

    def admit(self, token: str, name: str | None, now: float) -> None:
        """Lets a device in, with a person of that name or to watch. A second time does nothing."""
        newcomer = self.company.roster.admit(token, name, self._audience.devices())
        if newcomer is not None and self._audience.feeds:
            self._audience.remarks.append(orders.arrival(self.company, newcomer))
        self._refresh(now)

    def set_move_secret(self, token: str, person: int, secret: str | None, now: float) -> None:
        """Whoever shows it to `move_in` becomes this person. Any earlier one stops working."""
        device = self.company.roster.device_for(token).id
        own = orders.own_person(self.company, device, person)
        own.move_hash = None if secret is None else hashed(secret)
        self._refresh(now)

    def move_in(self, token: str, secret: str, now: float) -> None:
        """Moves a person to the device with this token, which may be a new one."""
        device = self.company.roster.find_device(token)
        if device is not None and hashed(secret) in device.recent_orders:
            return
        person = self.company.move_by_link(secret, token)
        self.company.roster.device_for(token).recent_orders.append(hashed(secret))
        self._audience.remarks.append(orders.new_device(self.company, person))
        self._refresh(now)

    def open(self, token: str, wish: OpenTable, now: float) -> None:
        """Makes a new table what its host has asked for."""
        self.admit(token, wish.name, now)
        self.company.configure(wish.settings)
        self.company.ledger.people[0].plays = wish.plays

    def use_pack(self, token: str, pack: Pack | None, now: float) -> None:
        self.company.use_pack(pack, owner=self.check_hosts(token).id)
        self._refresh(now)

    def pack_data(self, token: str) -> Mapping[str, object]:
        """The table's own pack, for its host. Only whoever brought it gets the notes."""
        company, host = self.company, self.check_hosts(token)
        if (own := company.ledger.packs.get(company.game.id)) is None:
            raise RefusedError("not_found", "this table plays with the house pack")
        is_owner = any(one.id == own.owner for one in company.roster.people_on(host.device))
        return company.pack.data if is_owner else without_notes(company.pack.data)

    def resume(self, match: Match, occupants: Sequence[Occupant], now: float) -> None:
        """Goes on with a match from a record."""
        match.play_chance_with(Rng(self._seed, "deal"))
        self.company.seat(match, occupants)
        self._refresh(now)
        assert self.referee is not None
        self.referee.sitting.racing = self.referee.conditions.races
        self._follow_up(now)

    def check_hosts(self, token: str) -> Person:
        roster = self.company.roster
        return roster.check_hosts(roster.device_for(token).id)

    def hint(self, token: str) -> Callable[[], Hint]:
        return hint_for(self.company, self.company.roster.device_for(token).id)

    def connect(self, hello: commands.Hello, now: float) -> Feed:
        device = self.company.roster.device_for(hello.token).id
        if sum(feed.device == device for feed in self._audience.feeds) >= self._limits.tabs:
            text = f"a device can have {self._limits.tabs} connections to a table"
            raise RefusedError("too_fast", f"{text}; close one")
        self._audience.feeds.append(feed := Feed(device, hello))
        if not (feed.is_public or feed.is_elsewhere):
            self._tap_everyone_on(device)
        self._refresh(now)
        return feed

    def disconnect(self, feed: Feed, now: float) -> None:
        self._audience.feeds.remove(feed)
        self._refresh(now)

    def handle(self, feed: Feed, command: commands.Command, now: float) -> None:
        """`now` is when the command arrived. One that has been carried out before is ignored."""
        device = self.company.roster.device(feed.device)
        if device is None:
            raise RefusedError("bad_token", "this device no longer has a place at the table")
        if isinstance(command, commands.Signal):
            if (device.id, command.id) not in self._signals:
                self._signal(feed, command, now)
                self._signals.append((device.id, command.id))
            return
        recent = device.recent_plays if isinstance(command, commands.Play) else device.recent_orders
        if command.id in recent:
            return
        if isinstance(command, commands.Play):
            referee = self._referee_for(feed, command.seat, now)
            story = tidy_text(command.story, self._limits.story, "a story")
            referee.play(command, story, now, feed.lag)
            self._follow_up(now)
        else:
            self._audience.remarks += self._order(feed.device, command, now)
            self._refresh(now)
        recent[:] = [*recent, command.id][-_IDS_REMEMBERED:]

    def _referee_for(self, feed: Feed, seat: int, now: float) -> Referee:
        """For a command of this seat, which also shows that its person is there."""
        orders.own_seat(self.company, feed.device, seat)
        if not self._unhurried:
            self.tick(now)  # a clock that ran out before the command came
        if self._presence.tap(orders.own_seat(self.company, feed.device, seat).id):
            self._refresh(now)
        assert self.referee is not None
        return self.referee

    def _signal(self, feed: Feed, signal: commands.Signal, now: float) -> None:
        match signal:
            case commands.Wait(seat, prompt):
                self._referee_for(feed, seat, now).wait(seat, prompt)
            case commands.React():
                self._react(feed.device, signal, now)
            case commands.Back(person):
                self._presence.tap(orders.own_person(self.company, feed.device, person).id)
                self._refresh(now)
            case commands.Hold(on):
                feed.holds = on
                self._brief_referee(now)

    def _tap_everyone_on(self, device: int) -> None:
        for person in self.company.roster.people_on(device):
            self._presence.tap(person.id)

    def _react(self, device: int, react: commands.React, now: float) -> None:
        remark = orders.reaction(self.company, device, react)
        self._reacted_at = {one: at for one, at in self._reacted_at.items() if at > now}
        if device in self._reacted_at:
            raise RefusedError("not_now", "one reaction a second is plenty")
        self._reacted_at[device] = now + pacing.BETWEEN_REACTIONS
        self._audience.remarks.append(remark)

    def _order(
        self, device: int, command: commands.PersonCommand | commands.HostCommand, now: float
    ) -> list[Remark]:
        if isinstance(command, commands.PersonCommand):
            return orders.about_people(self.company, device, command)
        remarks = orders.by_the_host(self.company, self.referee, device, command, now, self._seed)
        self._follow_up(now)
        return remarks

    # Time

    @property
    def due(self) -> float | None:
        times = (self._presence.due, self.referee.due if self.referee else None)
        return min((when for when in times if when is not None), default=None)

    def tick(self, now: float) -> None:
        if self._presence.due is not None and self._presence.due <= now:
            self._refresh(now)
        while self.referee and (due := self.referee.due) is not None and due <= now:
            self.referee.step(now)
            self._follow_up(now)

    def restart_clocks(self, now: float) -> None:
        """After the owner has stalled, so that nobody runs out of time because of it."""
        self._presence.wait_afresh()
        self._refresh(now)
        if self.referee is not None:
            self.referee.restart_clocks(now)

    def seconds_since_seen(self, now: float) -> dict[int, float]:
        """By device. An owner that stores these lets a sleeping phone outlast a restart."""
        return self._presence.seconds_since_seen(now)

    def take_overruns(self) -> int:
        """How many moves the normal bot has made for slow ones, since this was last asked."""
        if self.referee is None:
            return 0
        overruns, self.referee.minds.overruns = self.referee.minds.overruns, 0
        return overruns

    def next_thought(self, now: float) -> Thought | None:
        return self.referee.minds.hand_out(now) if self.referee else None

    # Storing

    def unsaved(self) -> Change | None:
        return self._journal.unsaved(self.company)

    def mark_saved(self) -> None:
        self._journal = Journal(self.company)

    def roll_back(self, now: float) -> None:
        """Nothing since the last save has happened, and the clocks start afresh."""
        if self.referee is not None:
            self.referee.minds.drop()
        self._presence.forgive_time_outs()
        self._take_up(self._journal.last_saved(), now)
        for feed in self._audience.feeds:
            feed.repeat()

    def _take_up(self, saved: Saved, now: float) -> None:
        self.company = Company(saved, self._limits, self._presence)
        if saved.match is not None:
            stream = f"deal {self.company.match_number} from {len(saved.match.moves)}"
            saved.match.play_chance_with(Rng(self._seed, stream))
        self.mark_saved()
        self.referee = None
        self._refresh(now)
        self._audience.remarks.clear()

    # Telling

    def publish(self, now: float) -> list[tuple[Feed, list[News]]]:
        """What each connection has not been sent yet. A revoked one is sent nothing."""
        return self._audience.publish(self.company, self.referee, now)

    # Consequences

    def _follow_up(self, now: float) -> None:
        """After the referee has acted: tells those concerned, and ends a finished match."""
        referee, ledger = self.referee, self.company.ledger
        if referee is None:
            return
        incidents, referee.incidents = referee.incidents, []
        for kind, seat, by in incidents:
            if (person := people_by_seat(ledger).get(seat)) is not None:
                text = capitalised(_INCIDENTS[kind].format(by=self._audience.names[by]))
                self._audience.remarks.append(Remark(Notice(kind, text, person.id), person.device))
                if kind == "timed-out":
                    self._presence.time_out(person.id)
        finished = referee.match.over and not referee.sitting.ended
        if finished:
            self.company.end()
        if incidents or finished:
            self._refresh(now)

    def _refresh(self, now: float) -> None:
        """After people, connections or settings have changed."""
        company, feeds = self.company, [one for one in self._audience.feeds if not one.is_public]
        self._presence.track(
            {device.id for device in company.ledger.devices},
            at_table={feed.device for feed in feeds if not feed.is_elsewhere},
            elsewhere={feed.device for feed in feeds if feed.is_elsewhere},
            now=now,
        )
        company.roster.keep_a_host()
        self._audience.take_note(company)
        self._brief_referee(now)

    def _brief_referee(self, now: float) -> None:
        match, ledger = self.company.match, self.company.ledger
        if self.referee is not None and self.referee.match is not match:
            self.referee.minds.drop()
            self.referee = None
        if match is None or ledger.sitting is None:
            return
        if self.referee is None:
            self.referee = Referee(match, ledger.sitting, now, self._seed, self._unhurried)
        holding = {feed.device for feed in self._audience.feeds if feed.holds}
        self.referee.set_conditions(conditions_of(ledger, self._presence, holding), now)

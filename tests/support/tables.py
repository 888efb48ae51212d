"""Tables with a clock that the test holds, stored in a real database, with no sockets."""

from contextlib import suppress
from functools import partial
from itertools import count
from unittest.mock import patch

import pytest
from msgspec.structs import replace
from rigs.plays import any_play
from sqlalchemy import StaticPool, create_engine

from deckhands.core.errors import DeckhandsError
from deckhands.core.record import Record
from deckhands.protocol import commands
from deckhands.protocol.messages import Notice, TableState, Update
from deckhands.protocol.refusals import refusal_for
from deckhands.protocol.settings import Changes
from deckhands.service import saved_tables
from deckhands.storage import reading, writing
from deckhands.storage.schema import metadata
from deckhands.table.persistence import Occupant, SavedTable, TableData
from deckhands.table.roster import TableLimits
from deckhands.table.table import Table
from deckhands.text.wording import all_worded
from support.servers import PATIENCE

CODE = "BCDFH"
NAMES = ("Ann", "Bob", "Cy", "Di", "Ed", "Flo", "Gil")


class Device:
    def __init__(self, party, token):
        self.party, self.token = party, token
        self.subscriber, self.frames, self.language = None, [], "en"

    def connect(self, **hello):
        self.subscriber = self.party.table.connect(
            commands.Hello(self.token, **hello), self.party.now
        )
        self.party.settle()
        return self

    def drop(self):
        self.party.table.disconnect(self.subscriber, self.party.now)
        self.subscriber = None
        self.party.settle()

    def tab(self, **hello):
        self.party.devices.append(tab := Device(self.party, self.token))
        return tab.connect(**hello)

    def send(self, kind, *arguments, **named):
        """Returns the refusal, if it is refused."""
        return self.resend(kind(*arguments, id=str(next(self.party.ids)), **named))

    def resend(self, command):
        self.last_command, refusal = command, None
        try:
            self.party.table.handle(self.subscriber, command, self.party.now)
        except DeckhandsError as error:
            refusal = all_worded(refusal_for(error), self.language)
        return refusal if self.party.settle() else "not saved"

    def do(self, kind, *arguments, **named):
        assert (refusal := self.send(kind, *arguments, **named)) is None, refusal

    def configure(self, **settings):
        self.do(commands.Configure, Changes(**settings))

    def start(self):
        self.do(commands.Start, self.table.match)

    def attempt(self, move, *payment, **named):
        seat = "ABCDEFG".index(move[0])
        return self.send(commands.Play, seat, self.update_of(seat).prompt, move, payment, **named)

    def play(self, move, *payment, **named):
        assert (refusal := self.attempt(move, *payment, **named)) is None, refusal

    def latest(self, kind):
        return next((frame for frame in reversed(self.frames) if isinstance(frame, kind)), None)

    def update_of(self, seat):
        updates = (frame for frame in reversed(self.frames) if isinstance(frame, Update))
        return next(update for update in updates if update.seat == seat)

    @property
    def update(self):
        return self.latest(Update)

    @property
    def table(self):
        return self.latest(TableState)

    @property
    def person(self):
        return self.table.you[0]

    def notices(self, topic):
        return [one.text for one in self.frames if isinstance(one, Notice) and one.topic == topic]


class Party:
    """Drives a table as a server does: act, store, publish, let the bots think."""

    def __init__(self, *names, seed=1, limits=None, **settings):
        self.now, self.seed, self.ids, self.devices = 0.0, seed, count(), []
        self.limits = limits or TableLimits()
        self.database_works = self.bots_think = True
        any_thread = {"check_same_thread": False}  # the collector closes it, in whichever it runs
        self.engine = create_engine("sqlite://", poolclass=StaticPool, connect_args=any_thread)
        self.revision = 0
        metadata.create_all(self.engine)
        self.table = Table(SavedTable(TableData()), 0, self.limits, seed)
        for name in names:
            self.join(name)
        if settings:
            self.devices[0].configure(**settings)

    def __iter__(self):
        return iter(self.devices)

    def __del__(self):
        with suppress(Exception):
            self.engine.dispose()

    def open(self, wish):
        device = Device(self, f"token {next(self.ids)}")
        self.table.open(device.token, wish, self.now)
        self.devices.append(device)
        return device.connect()

    def join(self, name=None):
        device = Device(self, f"token {next(self.ids)}")
        self.table.admit(device.token, name, self.now)
        self.devices.append(device)
        return device.connect()

    def settle(self):
        """Whether any change was saved."""
        saved = True
        if (change := self.table.unsaved()) is not None:
            if saved := self.database_works:
                with self.engine.begin() as connection:
                    writing.execute(connection, [writing.Write(CODE, self.revision, change)])
                self.revision += 1
                self.table.mark_saved(change)
            else:
                self.table.roll_back(self.now)
        devices = {device.subscriber: device for device in self.devices}
        for subscriber, news in self.table.publish(self.now):
            devices[subscriber].frames += all_worded(news, devices[subscriber].language)
        if (job := self.table.next_bot_job(self.now)) and self.bots_think:
            job.run()
        return saved

    def wait(self, seconds):
        end = self.now + seconds
        while (due := self.table.due) is not None and due <= end:
            self.now = max(self.now, due)
            self.table.tick(self.now)
            if not self.settle():
                self.now = min(end, self.now + 1)
                if self.now == end:
                    break
        self.now = end

    def restart(self, reconnect=True, troubled=False, down_for=0):
        seen = self.table.seconds_since_seen(self.now)
        with self.engine.begin() as connection:
            aged = {device: seconds + down_for for device, seconds in seen.items()}
            writing.execute(connection, [writing.LastSeen({CODE: aged})])
        # A server's matches have no [start], so it is not stored; the scenes' do.
        record = partial(Record, start=self.match and self.match.start)
        with self.engine.begin() as connection, patch.object(saved_tables, "Record", record):
            saved, self.revision = reading.read_table(connection, CODE)
        assert bool(saved.trouble) == troubled
        # Whole seconds, so that the time which the test itself takes does not count.
        seen = {device: round(aged[device]) for device in saved.seconds_since_seen}
        assert saved.seconds_since_seen == pytest.approx(seen, abs=PATIENCE)
        self.table = Table(
            replace(saved, seconds_since_seen=seen), self.now, self.limits, self.seed
        )
        connected = [
            device for device in self.devices if device.subscriber and not device.subscriber.revoked
        ]
        for device in self.devices:
            device.subscriber = None
        for device in connected if reconnect else ():
            device.connect()
        self.wait(0)

    def record(self, number):
        with self.engine.begin() as connection:
            return reading.read_ended_match(connection, CODE, number)

    @property
    def match(self):
        return self.table.match

    @property
    def moves(self):
        return [move.text for move in self.match.moves]


def at(scene, seats, **settings):
    """A party in a scene. `seats` has a word for each: a device's number, or a bot's level."""
    words = seats.split()
    party = Party(seed=settings.pop("seed", 1))
    occupants = []
    for place, word in enumerate(words):
        if not word.isdigit():
            occupants.append(Occupant(bot=word))
            continue
        if int(word) < len(party.devices):
            party.devices[int(word)].do(commands.AddPerson, NAMES[place])
        else:
            party.join(NAMES[place])
        occupants.append(Occupant(person=party.table.data.people[-1].id))
    party.devices[0].configure(game=scene.match.game.id, **settings)
    party.table.resume(scene.match, occupants, 0)
    party.settle()
    return party


def play_to_the_end(party, rng):
    for _ in range(5000):
        if party.match.over:
            return
        there = [one for one in party.devices if one.subscriber and not one.subscriber.revoked]
        updates = [
            (device, device.update_of(seat))
            for device, table in [(one, one.table) for one in there]
            for seat, player in enumerate(table.players)
            if player.person in table.you
        ]
        if asked := [pair for pair in updates if pair[1].must_answer]:
            device, update = rng.choice(asked)
            assert device.resend(any_play(update, rng, command_id=str(next(party.ids)))) is None
        else:
            assert party.table.due is not None, "the table is stuck"
            party.wait(max(0, party.table.due - party.now))
    raise AssertionError("the match did not end")

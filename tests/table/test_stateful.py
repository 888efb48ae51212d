"""Anything, in any order, thrown at a table: it never sticks, and its records always replay."""

import random
from contextlib import suppress

import pytest
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)
from msgspec.structs import replace
from rigs.plays import any_play
from support.marks import mostly_slow
from support.tables import CODE, Device, Party, play_to_the_end

from deckhands.core.errors import DeckhandsError
from deckhands.games import GAMES
from deckhands.protocol import commands
from deckhands.protocol.messages import Update
from deckhands.protocol.settings import Changes
from deckhands.storage import reading

PICK = st.integers(0, 10**6)
ORDERS = ["start", "go on"] * 2 + ["pause", "abandon", "hand", "move", "pass", "lobby"]
CHANGES = st.one_of(
    st.builds(Changes, game=st.sampled_from(list(GAMES))),
    st.builds(Changes, seats=st.none() | st.integers(1, 8)),
    st.builds(Changes, min_seats=st.integers(1, 8)),
    st.builds(Changes, clocks=st.sampled_from(["normal", "off"])),
    st.builds(Changes, contests=st.sampled_from(["auto", "race", "relaxed"])),
    st.builds(Changes, locked=st.booleans()),
)


class Evening(RuleBasedStateMachine):
    @initialize(game=st.sampled_from(list(GAMES)), people=st.integers(1, 4), seed=PICK)
    def open_table(self, game, people, seed):
        self.party = Party(*"ABCD"[:people], game=game, seed=seed, bots=("random",), seats=4)
        self.rng = random.Random(seed)
        self.done, self.updates_checked, self.other_pages = [], {}, {}
        self.party.devices[0].start()

    def members(self):
        """Each device that still has a place, at the table's own page."""
        known = self.party.table.roster
        members = []
        for device in self.party.devices:
            with suppress(DeckhandsError):
                known.device_for(device.token)
                members.append(device)
        return [device for device in members if device not in self.other_pages.values()]

    def devices(self, connected=True):
        return [device for device in self.members() if bool(device.subscriber) == connected]

    def host(self):
        return [one for one in self.devices() if one.table.host in one.table.you]

    def send(self, devices, make):
        for device in self.rng.sample(devices, min(1, len(devices))):
            command = replace(make(device), id=str(next(self.party.ids)))
            if device.resend(command) is None:
                self.done.append((device, command))

    def someone(self, device):
        return self.rng.choice([person.id for person in device.table.people] or [0])

    @rule(name=st.sampled_from([None, "Ann", "Bob"]))
    def join(self, name):
        with suppress(DeckhandsError):
            if self.party.database_works:
                self.party.join(name)

    @rule()
    def add_a_guest(self):
        self.send(self.devices(), lambda _: commands.AddPerson("Guest"))

    @rule()
    def leave_or_remove(self):
        self.send(self.devices(), lambda device: commands.RemovePerson(self.someone(device)))

    @rule(connected=st.booleans())
    def drop_or_return(self, connected):
        for device in self.rng.sample(found := self.devices(connected), min(1, len(found))):
            device.drop() if connected else device.connect()

    @rule()
    def open_or_close_another_page(self):
        for device in self.rng.sample(found := self.members(), min(1, len(found))):
            if device in self.other_pages:
                self.close_other_page(device)
            else:
                self.other_pages[device] = device.tab(elsewhere=True)

    @rule()
    def move_to_a_new_device(self):
        party, seated = self.party, [one for one in self.devices() if one.table.you]
        for old in self.rng.sample(seated, min(1, len(seated))):
            person, secret = self.rng.choice(old.table.you), f"secret {next(party.ids)}"
            party.table.set_move_secret(old.token, person, secret, party.now)
            party.table.move_in(secret, "", token := f"token {next(party.ids)}", party.now)
            party.devices.append(new := Device(party, token))
            assert new.connect().table.you == (person,)
            assert old.subscriber.revoked or person not in old.table.you
            with pytest.raises(DeckhandsError):
                party.table.move_in(secret, "", "a second device", party.now)

    @rule(seconds=st.sampled_from([2, 12, 100]))
    def stall(self, seconds):
        party = self.party
        party.wait(0)
        before = self.stored()[0]
        party.now += seconds
        party.table.restart_clocks(party.now)
        party.settle()
        assert self.stored()[0] == before

    @rule(moves=st.integers(1, 25))
    def move(self, moves):
        for _ in range(moves):
            offered = [
                (device, update)
                for device in self.devices()
                for seat, player in enumerate(device.table.players)
                if player.person in device.table.you and (update := device.update_of(seat)).offers
            ]
            if offered:
                device, update = self.rng.choice(offered)
                self.send([device], lambda _, update=update: any_play(update, self.rng))
            self.party.wait(self.rng.choice([0, 0, 0.1, 1]))

    @precondition(lambda self: self.done)
    @rule(fresh_id=st.booleans())
    def repeat_or_send_stale(self, fresh_id):
        device, command = self.rng.choice(self.done[-30:])
        if device not in self.devices() or (fresh_id and not isinstance(command, commands.Play)):
            return
        self.party.wait(0)
        before = self.stored()
        refusal = device.resend(replace(command, id="stale") if fresh_id else command)
        if self.party.database_works:
            assert (refusal is not None) == fresh_id
            assert self.stored() == before

    @rule(seconds=st.sampled_from([0.3, 3, 10, 31, 61]))
    def wait(self, seconds):
        self.party.wait(seconds)

    @rule(reconnect=st.booleans())
    def restart(self, reconnect):
        before = self.stored()[0]
        self.close_other_pages()
        self.party.restart(reconnect)
        assert self.stored()[0][: len(before)] == before

    @rule(changes=CHANGES)
    def configure(self, changes):
        self.send(self.host(), lambda _: commands.Configure(changes))

    @rule(
        order=st.sampled_from(
            [
                "start",
                "pause",
                "go on",
                "abandon",
                "hand",
                "move",
                "pass",
                "lobby",
                "start",
                "go on",
            ]
        )
    )
    def give_an_order(self, order):
        orders = {
            "start": lambda host: commands.Start(host.table.match),
            "pause": lambda _: commands.Pause(True),
            "go on": lambda _: commands.Pause(False),
            "abandon": lambda host: commands.Abandon(host.table.match),
            "hand": lambda host: commands.HandSeat(self.rng.randrange(5), self.someone(host)),
            "move": lambda host: commands.MovePerson(self.someone(host), self.someone(host)),
            "pass": lambda host: commands.PassHost(self.someone(host)),
            "lobby": lambda host: commands.ToLobby(host.table.match),
        }
        self.send(self.host(), orders[order])

    @rule(moves=st.integers(0, 3), seconds=st.sampled_from([0, 2, 12]))
    def lose_the_database_for_a_while(self, moves, seconds):
        self.party.wait(0)
        before = self.stored()
        self.party.database_works = False
        self.move(moves)
        self.party.wait(seconds)
        self.party.database_works = True
        assert self.party.match is None or self.party.moves == before[0]
        self.party.settle()

    def close_other_pages(self):
        while self.other_pages:
            self.close_other_page(next(iter(self.other_pages)))

    def close_other_page(self, device):
        page = self.other_pages.pop(device)
        assert page.update is None
        page.drop()
        self.party.devices.remove(page)

    def stored(self):
        party = self.party
        with party.engine.begin() as connection:
            rows = connection.exec_driver_sql(
                "SELECT text FROM moves WHERE match = (SELECT max(number) FROM matches)"
                " ORDER BY number"
            )
            return list(rows.scalars()), party.revision

    @invariant()
    def what_was_seen_is_stored(self):
        party = self.party
        if party.match is None:
            return
        assert self.stored()[0] == party.moves
        for device in self.devices():
            for frame in device.frames[self.updates_checked.get(device, 0) :]:
                if isinstance(frame, Update) and frame.match == device.table.match:
                    seen = party.match.events(frame.seat, frame.first)[: len(frame.events)]
                    assert list(frame.events) == seen
            self.updates_checked[device] = len(device.frames)

    @invariant()
    def someone_or_something_can_move_it_on(self):
        referee, lobby = self.party.table.referee, self.party.table.lobby
        assert (lobby.data.host is None) == (not lobby.data.people)
        if lobby.in_play and referee.conditions.running:
            assert (
                self.party.table.due is not None
                or set(referee.awaited()) & referee.conditions.present
            )

    @invariant()
    def all_see_one_host_who_is_the_tables_own_whenever_that_one_is_there(self):
        lobby, there = self.party.table.lobby, self.devices()
        assert len({device.table.host for device in there}) <= 1
        for device in there:
            assert device.table.host == getattr(lobby.roster.host, "id", None)
            owners = [one for one in device.table.people if one.id == lobby.data.host]
            if owners and owners[0].id in device.table.you and not owners[0].away:
                assert device.table.host == lobby.data.host

    def teardown(self):
        if not hasattr(self, "party"):
            return
        party = self.party
        self.close_other_pages()
        party.restart(reconnect=False)
        for device in self.devices(connected=False):
            device.connect()
        if party.table.lobby.in_play and self.host():
            self.host()[0].do(commands.Pause, False)
            play_to_the_end(party, self.rng)
        with party.engine.begin() as connection:
            assert not reading.read_table(connection, CODE)[0].trouble
        ended = party.table.lobby.match_number - bool(party.table.lobby.in_play)
        for number in range(1, ended + 1):
            assert party.record(number).replay().moves


@pytest.mark.parametrize("evenings", mostly_slow([6, 80]))
def test_a_table_survives_any_evening(evenings):
    how = settings(
        max_examples=evenings,
        stateful_step_count=40,
        deadline=None,
        derandomize=True,
        database=None,
        suppress_health_check=list(HealthCheck),
    )
    run_state_machine_as_test(Evening, settings=how)

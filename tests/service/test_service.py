"""The service needs only a store, a clock and a runner: no socket, SQL or thread."""

import asyncio
import json
import socket
import threading
from itertools import count

import msgspec
import pytest

from deckhands.bots import DEFAULT_LEVEL
from deckhands.games import GAMES
from deckhands.packs.drafts import draft_of
from deckhands.packs.loading import house_pack
from deckhands.protocol.bodies import OpenTable, TakeLesson
from deckhands.protocol.commands import Hello, Play, Start
from deckhands.protocol.messages import Ack, Update
from deckhands.protocol.refusals import Refusal, RefusedError
from deckhands.protocol.settings import Changes, Settings
from deckhands.service.clock import Clock
from deckhands.service.limits import Limits
from deckhands.service.runner import Runner
from deckhands.service.service import Service
from deckhands.service.store import StorageError, Store
from deckhands.table.persistence import Change, SavedTable, TableData

both_games = pytest.mark.parametrize("game", GAMES)


class Driver(Store):
    """A store and a listener in one, so that the order of commits and messages shows."""

    is_busy = is_failing = False

    def __init__(self):
        self.service = Service(
            self, Runner(), Clock(), Limits(balance_games=20), seed=1, unhurried=True
        )
        self.history, self.inbox, self.ids = [], asyncio.Queue(), map(str, count())

    async def take_table(self, code):
        return SavedTable(msgspec.json.decode(self.history[0].data, type=TableData)), 1

    async def write(self, code, follows, change):
        if self.is_failing:
            raise StorageError("the disk is full")
        self.history.append(change)

    def connected(self, connection):
        self.connection = connection

    def send(self, messages):
        self.history += messages
        for message in messages:
            self.inbox.put_nowait(message)

    async def start(self, game):
        settings = Changes(game=game, speed="instant", clocks="off", bots=("easy",))
        self.code, self.token = await self.service.open_table(OpenTable("Ann", True, settings))
        await self.service.connect(self.code, Hello(self.token), self)
        self.connection.send(Start(0, id=next(self.ids)))

    async def next_prompt(self):
        while True:
            message = await self.inbox.get()
            if isinstance(message, Update) and (message.offers or message.view.over):
                return message

    async def play(self, update):
        """Returns what is stored and sent from here, up to the answer."""
        hint, before = await self.service.hint(self.code, self.token), len(self.history)
        self.connection.send(Play(update.seat, update.prompt, hint.move, id=next(self.ids)))
        while not isinstance(answer := await self.inbox.get(), Ack | Refusal):
            pass
        return self.history[before : self.history.index(answer) + 1], hint.move


@pytest.fixture
def driver(monkeypatch):
    monkeypatch.delattr(threading.Thread, "start")
    monkeypatch.setattr(socket.socket, "connect", None)
    return Driver()


async def test_a_whole_match_is_played_and_each_move_is_stored_before_it_is_acknowledged(driver):
    await driver.start("sea-of-lies")
    while not (update := await driver.next_prompt()).view.over:
        (commit, answer), _ = await driver.play(update)
        assert (type(commit), type(answer)) == (Change, Ack)
    stored = [one for one in driver.history if isinstance(one, Change)]
    assert stored[-1].ending is not None
    assert sum(len(one.moves) for one in stored) > 30


@both_games
async def test_a_move_that_cannot_be_stored_is_refused_and_can_be_made_again(driver, game):
    await driver.start(game)
    update, driver.is_failing = await driver.next_prompt(), True
    (refusal,), _ = await driver.play(update)
    assert refusal.reason == "not_saved"
    again, driver.is_failing = await driver.next_prompt(), False
    assert again.view == update.view
    (commit, _), move = await driver.play(again)
    assert commit.moves[0] == move


@both_games
async def test_a_lesson_a_preview_and_a_balance_check_need_no_more(driver, game):
    service, written = driver.service, []
    draft = msgspec.json.encode(draft_of(house_pack(GAMES[game]).data))

    async def write(lines):
        written.extend(map(json.loads, lines.splitlines()))

    assert (await service.lesson(game, TakeLesson())).updates
    assert not (await service.preview(draft, plays=False)).review.problems
    with pytest.raises(RefusedError, match="must be toml"):
        await service.export(draft, "docx", "en")
    await service.check_balance(draft, "en", write)
    assert written[-1]["games"] >= 20
    assert written[-1]["balance"]["standings"]


def test_drafts_are_refused_where_the_driver_keeps_none(driver):
    with pytest.raises(RefusedError, match="not kept here"):
        _ = driver.service.drafts


def test_the_protocols_default_bot_is_the_bots_default():
    """The protocol may not import the bots, so each has its own copy."""
    assert Settings().bots == (DEFAULT_LEVEL,)

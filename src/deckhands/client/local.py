"""The terminal's game against bots. It drives the service in this process, and saves to files."""

import asyncio
from collections import deque
from collections.abc import Callable, Sequence
from itertools import count
from pathlib import Path
from typing import Final, TypeAlias, TypeVar

from msgspec.structs import replace

from deckhands.bots import find_level
from deckhands.bots.user_bots import is_users_own, save_failure
from deckhands.client import saves
from deckhands.client.connection import (
    AskHint,
    AskMoveLink,
    Request,
    UseLanguage,
    UsePack,
    hint_notice,
)
from deckhands.client.plan import PLAYER, TOKEN, Plan
from deckhands.core.errors import DeckhandsError, SetupError
from deckhands.core.match import Match
from deckhands.packs.record_files import read_record
from deckhands.protocol.commands import Command, Hello, Start
from deckhands.protocol.messages import Ack, Notice, TableMessage
from deckhands.protocol.refusals import Refusal, RefusedError, refusal_for
from deckhands.service.clock import Clock
from deckhands.service.limits import Limits
from deckhands.service.room import RoomConnection
from deckhands.service.runner import QueueName, Runner
from deckhands.service.service import Service
from deckhands.table.bot_runner import BotJob
from deckhands.table.persistence import (
    Occupant,
)
from deckhands.text.english import capitalised
from deckhands.text.message import message
from deckhands.text.user_text import printable

_Resumed: TypeAlias = tuple[Match, Sequence[Occupant]]

_CODE: Final = "BBBBB"  # of the one table
T = TypeVar("T")


class LocalConnection:
    """A `Connection` to a table in this process. Bots move only while `receive` is awaited."""

    def __init__(self, plan: Plan, file: saves.SaveFile, resumed: _Resumed | None = None) -> None:
        self._inbox = _Inbox()
        self._store = saves.FileStore(plan.saved_table(), file, self._inbox.tell)
        self._runner = _WaitingRunner(self._inbox.tell)
        self._service = Service(
            self._store, self._runner, Clock(), Limits(), seed=plan.seed, unhurried=True
        )
        self._resumed = resumed
        self._ids = map(str, count())
        self._opening: asyncio.Task[None] | None = None

    @classmethod
    def start(cls, plan: Plan) -> "LocalConnection":
        return cls(plan, saves.SaveFile())

    @classmethod
    def resume(
        cls, path: Path, seed: int | None = None, own: Sequence[str] = ()
    ) -> "LocalConnection":
        """A record never loads code, so a bot of the user's must be named again among `own`."""
        try:
            record = read_record(path)
            named: dict[str | None, str] = {name: name for name in own}
            match, levels = (
                record.replay(),
                [named.get(one, one) for one in saves.levels_of(record)],
            )
            bots = tuple(level for level in levels if level is not None)
            if not set(theirs := [level for level in bots if is_users_own(level)]) <= set(own):
                raise SetupError(message("client-name-the-bots", option=saves.bots_option(theirs)))
            for level in bots:
                find_level(match.game, level)
            if match.over:
                raise SetupError(message("client-game-is-over"))
        except DeckhandsError as error:
            text = message("client-in-file", path=printable(str(path)), why=error.text)
            raise SetupError(text) from None
        plan = Plan(match.game, match.pack, len(levels), None, bots, seed)
        cast = [Occupant(bot=level) if level else Occupant(person=PLAYER) for level in levels]
        return cls(plan, saves.SaveFile(path), (match, cast))

    async def receive(self) -> TableMessage:
        """Its text is not worded yet, so a switch of language asks nothing of the table."""
        await self._opened()
        return await self._inbox.next_message()

    async def send(self, request: Request) -> None:
        """Returns once the request's effect is saved."""
        assert not isinstance(request, UsePack | AskMoveLink), "only an online table has those"
        if isinstance(request, UseLanguage):
            return
        await self._opened()
        if not isinstance(request, AskHint):
            await self._inbox.answer_to(replace(request, id=next(self._ids)))
            return
        try:
            self._inbox.tell(hint_notice(await self._service.hint(_CODE, TOKEN)))
        except DeckhandsError as error:
            self._inbox.send([refusal_for(error)])

    async def close(self) -> str:
        """It waits for nothing, since a Ctrl-C may have stopped the table in mid-move."""
        self._inbox.is_busy = True
        return self._runner.failure + self._store.close()

    async def _opened(self) -> None:
        """A connection is made before there is an event loop, so its first use opens it."""
        self._opening = self._opening or asyncio.create_task(self._open())
        await asyncio.shield(self._opening)

    async def _open(self) -> None:
        await self._service.connect(_CODE, Hello(TOKEN), self._inbox)
        if self._resumed is None:
            await self._inbox.answer_to(Start(0, id=next(self._ids)))
        else:
            await self._service.resume(_CODE, TOKEN, *self._resumed)


class _Inbox:
    """A `Listener` that queues the client's messages. It is busy unless the client awaits one."""

    _connection: RoomConnection

    def __init__(self) -> None:
        self.is_busy = True
        self._messages: deque[TableMessage] = deque()
        self._has_news = asyncio.Event()
        self._awaiting: dict[str | None, asyncio.Event] = {}  # by the command's id
        self._dismissal: RefusedError | None = None

    def connected(self, connection: RoomConnection) -> None:
        self._connection = connection

    def send(self, messages: Sequence[TableMessage]) -> None:
        for news in messages:
            if isinstance(news, Ack | Refusal) and news.id in self._awaiting:
                self._awaiting.pop(news.id).set()
            if isinstance(news, Refusal):
                self._connection.repeat_updates()
            if not isinstance(news, Ack):
                self.tell(news)

    def dismiss(self, error: RefusedError) -> None:
        self._dismissal = error
        self._has_news.set()

    def tell(self, news: TableMessage) -> None:
        self._messages.append(news)
        self.is_busy = True
        self._has_news.set()

    async def answer_to(self, command: Command) -> None:
        self._awaiting[command.id] = is_answered = asyncio.Event()
        self._connection.send(command)
        await is_answered.wait()

    async def next_message(self) -> TableMessage:
        await asyncio.sleep(0)  # lets the screen redraw, even when the bots move instantly
        while not self._messages:
            if self._dismissal is not None:
                raise self._dismissal.__cause__ or self._dismissal  # a bug is no refusal
            self.is_busy = False
            self._has_news.clear()
            self._connection.wake()
            await self._has_news.wait()
        return self._messages.popleft()


class _WaitingRunner(Runner):
    """A `Runner` that waits for the bots. They run on a thread, so that the screen stays live."""

    def __init__(self, tell: Callable[[Notice], None]) -> None:
        self.failure = ""  # the first, of the user's own bots
        self._tell = tell

    async def run(self, queue: QueueName, work: Callable[[], T]) -> T:
        return await asyncio.to_thread(work)

    async def run_bots(self, job: BotJob, on_answers: Callable[[], None]) -> None:
        await super().run_bots(job, on_answers)
        if job.errors and not self.failure:
            self.failure = f"{capitalised(str(job.errors[0]))}\n{save_failure(job.errors[0])}\n"
            self._tell(Notice("bot-failed", message("client-bot-failed")))

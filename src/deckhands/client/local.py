"""The terminal's game against bots. It drives the service in this process, and saves to files."""

import asyncio
import shlex
from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import Final, TypeAlias, TypeVar

from msgspec.structs import replace

from deckhands.api import pack_for
from deckhands.bots import DEFAULT_LEVEL, find_level
from deckhands.bots.user_bots import UserBotName, save_failure
from deckhands.client import saves
from deckhands.client.connection import AskHint, AskMoveLink, Request, UsePack, hint_notice
from deckhands.core.errors import DeckhandsError, FileError, SetupError
from deckhands.core.game import Game
from deckhands.core.match import Match
from deckhands.core.pack import Pack
from deckhands.core.rng import Rng
from deckhands.packs.record_files import read_record
from deckhands.protocol.commands import Command, Hello, Start
from deckhands.protocol.messages import Ack, Message, Notice
from deckhands.protocol.refusals import Refusal, RefusedError, refusal_for
from deckhands.protocol.settings import Settings
from deckhands.service.drivers import Clock, Queue, Runner, Store
from deckhands.service.limits import Limits
from deckhands.service.room import RoomConnection
from deckhands.service.service import Service
from deckhands.table.bot_runner import BotJob
from deckhands.table.codes import hashed
from deckhands.table.persistence import (
    Beginning,
    Change,
    Device,
    Occupant,
    Person,
    SavedTable,
    TableData,
)
from deckhands.text.english import capitalised, counted
from deckhands.text.user_text import printable, short_name

_Resumed: TypeAlias = tuple[Match, Sequence[Occupant]]

# The one table, and the one person at it.
_CODE: Final = "BBBBB"
_TOKEN: Final = "local"
_DEVICE: Final = 1
_PERSON: Final = 2


@dataclass(frozen=True)
class Plan:
    """What a player has chosen for a game against bots."""

    game: Game
    pack: Pack
    players: int
    role: str | None = None
    bots: tuple[str, ...] = (DEFAULT_LEVEL,)  # one level for all, or one for each
    seed: int | None = None
    first_match: bool | None = None

    @property
    def is_first_match(self) -> bool:
        """A seeded game is dealt as a first match, so that it is the same for everyone."""
        if self.first_match is not None:
            return self.first_match
        return self.seed is not None or not saves.has_finished(self.game)

    def saved_table(self) -> SavedTable:
        """A table with the player at it, before its first deal."""
        first_match: bool | None = self.is_first_match
        if first_match and self.first_match is None and self.seed is None:
            first_match = None  # so that the rematch is not
        data = TableData(
            settings=Settings(self.game.id, self.players, self.bots, "chosen", first_match),
            devices=[Device(_DEVICE, hashed(_TOKEN))],
            people=[Person(_PERSON, "Player", _DEVICE, role=self.role)],
            host=_PERSON,
            last_id=_PERSON,
        )
        return SavedTable(data, {self.game.id: self.pack})

    def check(self) -> None:
        """Raises `SetupError` if no game can be started from this plan."""
        self.game.check_players(self.players)
        for level in self.bots:
            find_level(self.game, level)
        if len(self.bots) not in (1, self.players - 1):
            raise SetupError(
                f"{self.players} players are you and {counted(self.players - 1, 'bot')}, "
                f"but {len(self.bots)} bots were named"
            )
        chosen = [self.role, *[None] * (self.players - 1)]
        roles = self.game.deal(self.pack, chosen, Rng(0), self.is_first_match)
        self.game.set_up(self.pack, roles, None)

    def advice_against(self, role: str) -> str:
        return self.pack.advice_against(role, self.players, self.is_first_match)


def usual_plan(game: Game, pack_file: Path | None = None) -> Plan:
    pack = pack_for(game, pack_file)
    return Plan(game, pack, game.usual_players_with(pack))


def find_role(pack: Pack, typed: str) -> str:
    """The id of a character or captain that was typed by id or by name."""
    wanted = typed.strip().lower()
    if wanted not in pack.roles:
        for role, name in pack.roles.items():
            if wanted in (name.lower(), short_name(name).lower().removeprefix("the ")):
                return role
    return wanted


T = TypeVar("T")


class LocalConnection:
    """A `Connection` to a table in this process. Bots move only while `receive` is awaited."""

    def __init__(self, plan: Plan, file: saves.SaveFile, resumed: _Resumed | None = None) -> None:
        self._inbox = _Inbox()
        self._store = _FileStore(plan.saved_table(), file, self._inbox.tell)
        self._runner = _PatientRunner(self._inbox.tell)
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
            if not set(theirs := [level for level in bots if ":" in level]) <= set(own):
                raise SetupError(f"to load this game's bots, add {_bots_option(theirs)}")
            for level in bots:
                find_level(match.game, level)
            if match.over:
                raise SetupError("this game is over; `deckhands replay` tells its story")
        except DeckhandsError as error:
            raise SetupError(f"{printable(str(path))}: {error}") from None
        plan = Plan(match.game, match.pack, len(levels), None, bots, seed)
        cast = [Occupant(bot=level) if level else Occupant(person=_PERSON) for level in levels]
        return cls(plan, saves.SaveFile(path), (match, cast))

    async def receive(self) -> Message:
        await self._opened()
        return await self._inbox.next_message()

    async def send(self, request: Request) -> None:
        """Returns once the request's effect is saved."""
        assert not isinstance(request, UsePack | AskMoveLink), "only an online table has those"
        await self._opened()
        if not isinstance(request, AskHint):
            await self._inbox.answer_to(replace(request, id=next(self._ids)))
            return
        try:
            self._inbox.tell(hint_notice(await self._service.hint(_CODE, _TOKEN)))
        except DeckhandsError as error:
            self._inbox.send([refusal_for(error)])

    async def close(self) -> str:
        await self._opened()
        self._inbox.is_busy = True
        return self._runner.failure + self._store.close()

    async def _opened(self) -> None:
        """A connection is made before there is an event loop, so its first use opens it."""
        self._opening = self._opening or asyncio.create_task(self._open())
        await asyncio.shield(self._opening)

    async def _open(self) -> None:
        await self._service.connect(_CODE, Hello(_TOKEN), self._inbox)
        if self._resumed is None:
            await self._inbox.answer_to(Start(0, id=next(self._ids)))
        else:
            await self._service.resume(_CODE, _TOKEN, *self._resumed)


class _Inbox:
    """A `Listener` that queues the client's messages. It is busy unless the client awaits one."""

    _connection: RoomConnection

    def __init__(self) -> None:
        self.is_busy = True
        self._messages: deque[Message] = deque()
        self._has_news, self._is_answered = asyncio.Event(), asyncio.Event()
        self._dismissal: RefusedError | None = None

    def connected(self, connection: RoomConnection) -> None:
        self._connection = connection

    def send(self, messages: Sequence[Message]) -> None:
        for message in messages:
            if isinstance(message, Ack | Refusal):
                self._is_answered.set()
            if isinstance(message, Refusal):
                self._connection.repeat_updates()
            if not isinstance(message, Ack):
                self.tell(message)

    def dismiss(self, error: RefusedError) -> None:
        self._dismissal = error
        self._has_news.set()

    def tell(self, message: Message) -> None:
        self._messages.append(message)
        self.is_busy = True
        self._has_news.set()

    async def answer_to(self, command: Command) -> None:
        self._is_answered.clear()
        self._connection.send(command)
        await self._is_answered.wait()

    async def next_message(self) -> Message:
        await asyncio.sleep(0)  # lets the screen redraw, even when the bots move instantly
        while not self._messages:
            if self._dismissal is not None:
                raise self._dismissal
            self.is_busy = False
            self._has_news.clear()
            self._connection.wake()
            await self._has_news.wait()
        return self._messages.popleft()


class _PatientRunner(Runner):
    """A `Runner` that waits for the bots. They run on a thread, so that the screen stays live."""

    def __init__(self, tell: Callable[[Notice], None]) -> None:
        self.failure = ""  # the first, of the user's own bots
        self._tell = tell

    async def run(self, queue: Queue, work: Callable[[], T]) -> T:
        return await asyncio.to_thread(work)

    async def run_bots(self, job: BotJob, on_answers: Callable[[], None]) -> None:
        await super().run_bots(job, on_answers)
        if job.errors and not self.failure:
            self.failure = f"{capitalised(str(job.errors[0]))}\n{save_failure(job.errors[0])}\n"
            text = (
                "A bot of yours failed, and the normal bot moves for it. "
                "You are told why at the end."
            )
            self._tell(Notice("bot-failed", text))


class _FileStore(Store):
    """A `Store` that saves matches as records. If a save fails, it warns and the game goes on."""

    def __init__(
        self, table: SavedTable, file: saves.SaveFile, tell: Callable[[Notice], None]
    ) -> None:
        self._table, self._file, self._tell = table, file, tell
        self._latest: Beginning | None = None
        self._has_failed = False

    async def take_table(self, code: str) -> tuple[SavedTable, int]:
        return self._table, 1

    async def write(self, code: str, follows: int, change: Change) -> None:
        if change.beginning is not None:
            self._file = self._file if self._latest is None else saves.SaveFile()
            self._latest = change.beginning
        if change.beginning is not None or change.moves:
            self._save()

    def close(self) -> str:
        """Returns where the game is kept, and how to go on with it."""
        if self._latest is None:
            return ""
        match, played_by = self._latest.match, self._latest.played_by
        if self._has_failed:
            self._save()
        if self._has_failed:
            self._file.rescue(match, played_by)
        path = printable(str(self._file.path))
        if match.over:
            return f"The record of this game is {path}\nRead it with: deckhands replay FILE"
        how = f"--load {shlex.quote(path)}" if self._has_failed else "--resume"
        if own := [one for one in played_by if isinstance(one, UserBotName)]:
            how += f" {_bots_option(own)}"
        return f"The game is saved in {path}\nGo on with it: deckhands play {how}"

    def _save(self) -> None:
        assert self._latest is not None
        try:
            self._file.write(self._latest.match, self._latest.played_by)
        except FileError as error:
            if not self._has_failed:
                self._tell(Notice("not-saving", f"The game is not being saved: {error}."))
            self._has_failed = True
        else:
            self._has_failed = False


def _bots_option(names: Sequence[str]) -> str:
    return f"--bots {shlex.quote(printable(','.join(dict.fromkeys(names))))}"

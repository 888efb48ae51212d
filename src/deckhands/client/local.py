"""A table in this process, for one person and bots, saved after every move."""

import asyncio
import shlex
import time
from collections import deque
from collections.abc import Sequence
from contextlib import suppress
from itertools import count
from pathlib import Path

from msgspec.structs import replace

from deckhands.bots import find_level
from deckhands.bots.bot import BotError
from deckhands.bots.user_bots import UserBotName, save_failure
from deckhands.client import saves
from deckhands.client.connection import AskHint, AskMoveLink, Request, UsePack, hint_notice
from deckhands.client.plan import Plan
from deckhands.core.errors import DeckhandsError, FileError, SetupError
from deckhands.core.match import Match
from deckhands.packs.record_files import read_record
from deckhands.protocol.commands import Hello, Start
from deckhands.protocol.messages import Message, Notice
from deckhands.protocol.refusals import refusal_for
from deckhands.table.ledger import Occupant
from deckhands.table.table import Table
from deckhands.text.english import capitalised
from deckhands.text.user_text import printable


class LocalConnection:
    """Bots move only while `receive` is awaited, so a client that stops to ask holds the game."""

    def __init__(self, table: Table, file: saves.SaveFile) -> None:
        self._table = table
        self._feed = table.connect(Hello(Plan.TOKEN), time.monotonic())
        self._file = file
        self._ids = map(str, count())
        self._outbox: deque[Message] = deque()
        self._turn = asyncio.Lock()  # no command lands while the bots think
        self._command_came = asyncio.Event()
        self._saved: tuple[Match | None, int] = None, 0
        self._save_failed = False
        self._failure = ""  # the first of the user's own bots

    @classmethod
    def start(cls, plan: Plan) -> "LocalConnection":
        connection = cls(plan.table(time.monotonic()), saves.SaveFile())
        connection._table.handle(connection._feed, Start(0), time.monotonic())
        return connection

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
            table = Plan(match.game, match.pack, len(levels), None, bots, seed).table(
                time.monotonic()
            )
            you = Occupant(person=table.company.ledger.host)
            table.resume(
                match, [Occupant(bot=level) if level else you for level in levels], time.monotonic()
            )
            if match.over:
                raise SetupError("this game is over; `deckhands replay` tells its story")
            return cls(table, saves.SaveFile(path))
        except DeckhandsError as error:
            raise SetupError(f"{printable(str(path))}: {error}") from None

    async def receive(self) -> Message:
        await asyncio.sleep(0)  # even bots at no pace let the screens breathe
        while not self._outbox:
            self._command_came.clear()
            async with self._turn:
                await self._publish()
                if not self._outbox:
                    self._table.tick(time.monotonic())
                    await self._publish()
            if not self._outbox:
                due = self._table.due
                with suppress(TimeoutError):
                    async with asyncio.timeout(None if due is None else due - time.monotonic()):
                        await self._command_came.wait()
        return self._outbox.popleft()

    async def send(self, request: Request) -> None:
        assert not isinstance(request, UsePack | AskMoveLink), "only an online table has those"
        async with self._turn:
            try:
                if isinstance(request, AskHint):
                    hint = await asyncio.to_thread(self._table.hint(Plan.TOKEN))
                    self._outbox.append(hint_notice(hint))
                else:
                    command = replace(request, id=next(self._ids))
                    self._table.handle(self._feed, command, time.monotonic())
            except DeckhandsError as error:
                self._outbox.append(refusal_for(error))
                self._feed.repeat()
            self._save()
        self._command_came.set()

    async def close(self) -> str:
        self._save()
        match, levels = self._match_and_levels()
        if self._save_failed:
            self._file.rescue(match, levels)
        path = printable(str(self._file.path))
        if match.over:
            kept = f"The record of this game is {path}\nRead it with: deckhands replay FILE"
        else:
            how = f"--load {shlex.quote(path)}" if self._save_failed else "--resume"
            if own := [one for one in levels if isinstance(one, UserBotName)]:
                how += f" {_bots_option(own)}"
            kept = f"The game is saved in {path}\nGo on with it: deckhands play {how}"
        return self._failure + kept

    async def _publish(self) -> None:
        """Save first, so that what a player has seen is never lost."""
        self._save()
        if (thought := self._table.next_thought(time.monotonic())) is not None:
            await asyncio.to_thread(thought.run)
            if thought.errors and not self._failure:
                self._report(thought.errors[0])
        for _, news in self._table.publish(time.monotonic()):
            self._outbox += news

    def _report(self, error: BotError) -> None:
        self._failure = f"{capitalised(str(error))}\n{save_failure(error)}\n"
        text = (
            "A bot of yours failed, and the normal bot moves for it. You are told why at the end."
        )
        self._outbox.append(Notice("bot-failed", text))

    def _save(self) -> None:
        match, levels = self._match_and_levels()
        if self._saved[0] not in (None, match):
            self._file, self._saved = saves.SaveFile(), (None, 0)
        if self._saved == (match, len(match.moves)):
            return
        try:
            self._file.write(match, levels)
        except FileError as error:
            if not self._save_failed:
                self._outbox.append(Notice("not-saving", f"The game is not being saved: {error}."))
            self._save_failed = True
        else:
            self._saved, self._save_failed = (match, len(match.moves)), False

    def _match_and_levels(self) -> tuple[Match, list[str | None]]:
        referee = self._table.referee
        assert referee is not None
        return referee.match, [occupant.bot for occupant in referee.sitting.occupants]


def _bots_option(names: Sequence[str]) -> str:
    return f"--bots {shlex.quote(printable(','.join(dict.fromkeys(names))))}"

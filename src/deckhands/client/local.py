"""A seat at a table in this process, saved after every move."""

import asyncio
import time
from collections import deque
from contextlib import suppress
from pathlib import Path

from deckhands.client import saves
from deckhands.client.plan import Plan
from deckhands.core.errors import DeckhandsError, FileError, MoveError, SetupError
from deckhands.core.match import Match
from deckhands.core.rng import Rng
from deckhands.core.text import capitalised, printable
from deckhands.packs.record_files import read_record
from deckhands.protocol.messages import Command, Hold, Message, Notice, Play, Rematch, SetPace
from deckhands.table.seating import Sitter, first_seating, rematch_seating
from deckhands.table.table import Table


class LocalConnection:
    """Bots move only while `receive` is awaited, so a client that stops to ask holds the game."""

    def __init__(
        self, plan: Plan, sitters: list[Sitter], match: Match, file: saves.SaveFile
    ) -> None:
        self._plan = plan
        self._outbox: deque[Message] = deque()
        self._command_came = asyncio.Event()
        self._rematches = 0
        self._save_failed = False
        self._begin(sitters, match, file)

    @classmethod
    def start(cls, plan: Plan) -> "LocalConnection":
        sitters = first_seating(plan.sitters(), Rng(plan.seed, "seating"))
        advice = plan.advice_against(plan.role) if plan.role else ""
        connection = cls(
            plan, sitters, plan.deal(sitters, Rng(plan.seed, "deal")), saves.SaveFile()
        )
        if advice:
            connection._outbox.insert(1, Notice(advice))
        return connection

    @classmethod
    def resume(cls, path: Path, seed: int | None = None) -> "LocalConnection":
        try:
            record = read_record(path)
            match = record.replay()
            match.play_chance_with(Rng(seed, "deal"))
            if match.over:
                raise SetupError("this game is over; `deckhands replay` tells its story")
            plan = Plan(match.game, match.pack, len(match.seats), seed=seed)
            sitters = [Sitter(level) for level in saves.levels_of(record)]
            return cls(plan, sitters, match, saves.SaveFile(path))
        except DeckhandsError as error:
            raise SetupError(f"{printable(str(path))}: {error}") from None

    async def receive(self) -> Message:
        await asyncio.sleep(0)  # even bots at no pace let the screens breathe
        while not self._outbox:
            now, due = time.monotonic(), self._table.due
            if self._table.tick(now):
                self._publish()
                continue
            self._command_came.clear()
            with suppress(TimeoutError):
                async with asyncio.timeout(None if due is None else due - now):
                    await self._command_came.wait()
        return self._outbox.popleft()

    async def send(self, command: Command) -> None:
        now = time.monotonic()
        match command:
            case Play(prompt, move):
                try:
                    self._table.submit(self._seat, prompt, move, now)
                except MoveError as error:
                    self._outbox.append(Notice(f"{capitalised(str(error))}."))
                self._publish()
            case Hold(on):
                self._table.hold(on, now)
            case SetPace(seconds):
                self._table.set_pace(seconds, now)
            case Rematch():
                if self._table.match.over:
                    self._rematch()
        self._command_came.set()

    def close(self) -> str:
        """Make sure that the game is on disk, and say where."""
        match = self._table.match
        if self._save_failed:
            self._file.rescue(match, self._table.levels)
        path = printable(str(self._file.path))
        if match.over:
            return f"The record of this game is {path}\nRead it with: deckhands replay FILE"
        how = f"--load {path}" if self._save_failed else "--resume"
        return f"The game is saved in {path}\nGo on with it: deckhands play {how}"

    def _begin(self, sitters: list[Sitter], match: Match, file: saves.SaveFile) -> None:
        levels = [sitter.bot for sitter in sitters]
        self._sitters, self._file, self._seat = sitters, file, levels.index(None)
        self._table = Table(match, levels, time.monotonic(), self._seed())
        self._events_sent, self._moves_saved = 0, 0
        self._outbox.append(self._table.introduction(self._seat))
        self._publish()

    def _seed(self) -> int | None:
        return None if self._plan.seed is None else self._plan.seed + self._rematches

    def _rematch(self) -> None:
        last = self._table
        sitters = rematch_seating(self._sitters, last.match.winners[0])
        try:
            match = self._plan.deal(sitters, Rng(self._seed(), "rematch"))
        except SetupError as error:
            self._outbox.append(Notice(f"{capitalised(str(error))}."))
            self._publish()
            return
        self._rematches += 1
        self._begin(sitters, match, saves.SaveFile())
        self._table.set_pace(last.pace, time.monotonic())

    def _publish(self) -> None:
        """Save first, so that what a player has seen is never lost."""
        if len(self._table.match.moves) != self._moves_saved:
            self._save()
        update = self._table.update(self._seat, self._events_sent)
        self._events_sent += len(update.events)
        self._outbox.append(update)

    def _save(self) -> None:
        try:
            self._file.write(self._table.match, self._table.levels)
        except FileError as error:
            if not self._save_failed:
                self._outbox.append(Notice(f"The game is not being saved: {error}."))
            self._save_failed = True
        else:
            self._moves_saved, self._save_failed = len(self._table.match.moves), False

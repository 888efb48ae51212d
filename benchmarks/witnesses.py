"""The soak test's players. They move at random on the Python client, and record all they hear."""

import asyncio
import random
import time
from collections import defaultdict

from rigs.plays import any_play

from deckhands import Event, Match, online
from deckhands.online import commands, messages
from deckhands.protocol.messages import AnyUpdate


class Witness:
    def __init__(self, ticket: online.Ticket, seed: str, seconds_to_think: float) -> None:
        self.ticket = ticket
        self.table: messages.TableState | None = None
        self.wants_more = False  # and is the host
        self.lost_at: float | None = None
        self.gaps: list[tuple[float, float]] = []  # from a lost connection to the table again
        self.acknowledged: dict[int, list[str]] = defaultdict(list)  # by match
        self.ends_missed: set[int] = set()  # matches that gave way to the next while it was offline
        self._events: dict[int, list[Event]] = defaultdict(list)
        self._seats: dict[int, int | None] = {}
        self._match, self._has_lost_the_thread = 0, False
        self._sent: dict[str, tuple[int, commands.Play]] = {}
        self._asked: asyncio.Queue[tuple[int, AnyUpdate]] = asyncio.Queue()
        self._rng, self._seconds_to_think = random.Random(seed), seconds_to_think
        self._connection = online.RemoteConnection(ticket)

    async def run(self) -> None:
        async with self._connection, asyncio.TaskGroup() as tasks:
            tasks.create_task(self._move_when_asked())
            while True:
                await self._hear(await self._connection.receive())

    def drop_connection(self) -> bool:
        if (socket := self._connection._socket) is not None:
            socket.transport.abort()
        return socket is not None

    async def start_a_match(self) -> None:
        if self.wants_more and self.table and self.table.phase in ("lobby", "over"):
            await self._connection.send(commands.Start(self.table.match))

    def moves_missing_from(self, number: int, match: Match) -> int:
        """Counts acknowledged moves not in the record, in order. A contest may lose its race."""
        stored = iter(move.text for move in match.moves)
        made = (move for move in self.acknowledged[number] if not move.endswith("contests"))
        return sum(move not in stored for move in made)

    def saw(self, number: int, match: Match) -> bool:
        """Whether the events seen match the record, allowing for an ending missed while offline.

        A table reports only its latest match, so it never resends that ending.
        """
        seen, stored = self._events[number], match.events(self._seats[number])
        return seen == (stored[: len(seen)] if number in self.ends_missed else stored)

    async def _hear(self, message: messages.TableMessage) -> None:
        match message:
            case messages.Notice(topic="offline"):
                self.lost_at, self._has_lost_the_thread = self.lost_at or time.monotonic(), True
            case messages.TableState():
                self.table = message
                if self.lost_at is not None:
                    self.gaps.append((self.lost_at, time.monotonic()))
                    self.lost_at = None
                await self.start_a_match()
            case messages.MatchBegan():
                if self._has_lost_the_thread and 0 < self._match < message.match:
                    self.ends_missed.add(self._match)
                self._match, self._seats[message.match] = message.match, message.seats[0]
            case messages.Update():
                self._has_lost_the_thread = False
                self._events[self._match] += message.events[
                    len(self._events[self._match]) - message.first :
                ]
                self._asked.put_nowait((self._match, message))
            case messages.Ack() if message.id in self._sent:
                number, play = self._sent.pop(message.id)
                self.acknowledged[number] += [play.move, *play.payment]

    async def _move_when_asked(self) -> None:
        answered = None
        while True:
            number, update = await self._asked.get()
            await asyncio.sleep(self._seconds_to_think * update.must_answer)
            while not self._asked.empty():
                number, update = self._asked.get_nowait()
            if update.must_answer and answered != (number, update.prompt):
                answered, play = (number, update.prompt), any_play(update, self._rng)
                self._sent[await self._connection.send(play)] = number, play

"""Runs the bots' jobs in worker processes, any of which may die at any moment.

One worker has the quick bots and the stand-ins, so that they never wait for a search. The slow
bots of a match stay with one of the others, where they keep what they remember of it.
"""

import asyncio
import pickle
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import lru_cache, partial
from itertools import count
from typing import Final
from weakref import WeakKeyDictionary, finalize

from deckhands.bots import DEFAULT_LEVEL
from deckhands.server import bot_worker
from deckhands.server.bot_worker import Request, SetUp, Step
from deckhands.server.workers import Worker, WorkerLostError
from deckhands.table.bot_runner import BotJob, Bots

_SECONDS_TO_HANG: Final = 10.0  # for one step, which takes well under a second
_TRIES_FOR_A_STAND_IN: Final = 2
_SLOW_NICENESS: Final = 3  # the loop and the quick bots come first
# Enough to keep a worker busy. The rest wait here, where those that are dropped cost nothing.
_QUICK_AT_ONCE: Final = 32
_SLOW_AT_ONCE: Final = 2

_pickled: Final = lru_cache(maxsize=16)(pickle.dumps)


class BotPool:
    def __init__(self, slow_workers: int) -> None:
        self._quick = _Lane("quick bots", 0, _QUICK_AT_ONCE)
        self._slow = [
            _Lane("slow bots", _SLOW_NICENESS, _SLOW_AT_ONCE) for _ in range(slow_workers)
        ]
        self._slow_lanes: WeakKeyDictionary[Bots, _Lane] = WeakKeyDictionary()

    async def run(self, job: BotJob, on_answers: Callable[[], None]) -> None:
        if job.slow:
            self._slow_lane(job.bots).start()  # so that two new workers start side by side
        await self._prepare(job)
        job.has_answers, job.finished = True, not job.slow
        if not job.dropped:
            on_answers()
        if job.slow:
            job.finished = await self._slow_lane(job.bots).run("search", job, job.levels)

    async def close(self) -> None:
        await asyncio.gather(*(lane.close() for lane in (self._quick, *self._slow)))

    async def _prepare(self, job: BotJob) -> None:
        """After a death the normal bot takes the quick seats, in case their bots caused it."""
        plain = {seat: DEFAULT_LEVEL for seat in job.levels if seat not in job.slow}
        for levels in (job.levels, *[{**job.levels, **plain}] * _TRIES_FOR_A_STAND_IN):
            if await self._quick.run("prepare", job, levels):
                return

    def _slow_lane(self, bots: Bots) -> "_Lane":
        if bots not in self._slow_lanes:
            self._slow_lanes[bots] = min(self._slow, key=list(self._slow_lanes.values()).count)
        return self._slow_lanes[bots]


@dataclass
class _Told:
    """What a worker has been told of one match."""

    number: int
    moves: int = 0


class _Lane:
    """A queue of jobs for one worker, which starts when it is needed and is replaced if it dies."""

    def __init__(self, name: str, niceness: int, at_once: int) -> None:
        self._new_worker = partial(Worker, name, bot_worker.__name__, niceness)
        self._worker: Worker | None = None
        self._places = asyncio.Semaphore(at_once)
        self._told: WeakKeyDictionary[Bots, _Told] = WeakKeyDictionary()
        self._numbers = count()
        self._gone: list[int] = []

    def start(self) -> Worker:
        if self._worker is None or self._worker.is_lost:
            self._worker = self._new_worker()
            self._told.clear()
        return self._worker

    async def run(self, step: Step, job: BotJob, levels: Mapping[int, str]) -> bool:
        """Sets the job's choices, unless it is dropped or the worker dies on it."""
        async with self._places:
            while not job.dropped:
                worker = self.start()
                work = partial(bot_worker.think, self._request(step, job, levels))
                try:
                    job.choices = await worker.call(work, _SECONDS_TO_HANG)
                except WorkerLostError as error:
                    if error.had_begun:
                        break
                else:
                    return True
        return False

    async def close(self) -> None:
        if self._worker is not None:
            await self._worker.close()

    def _request(self, step: Step, job: BotJob, levels: Mapping[int, str]) -> Request:
        match, set_up = job.match, None
        if (told := self._told.get(job.bots)) is None:
            told = self._told[job.bots] = _Told(next(self._numbers))
            finalize(job.bots, self._gone.append, told.number)
            set_up = SetUp(_pickled(match.pack), match.seats, match.start)
        moves, told.moves = [move.text for move in match.moves[told.moves :]], len(match.moves)
        gone = [self._gone.pop() for _ in range(len(self._gone))]
        return Request(
            step, told.number, set_up, moves, levels, job.reputations, job.seed, job.choices, gone
        )

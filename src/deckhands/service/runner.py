"""How the service runs slow work. A driver that has threads or processes overrides `Runner`."""

from collections.abc import Awaitable, Callable
from typing import Literal, TypeAlias, TypeVar

from deckhands.service.limits import Limits
from deckhands.table.bot_runner import BotJob

T = TypeVar("T")
QueueName: TypeAlias = Literal[
    "moves", "tables", "replays", "reports", "own reports", "retries", "previews", "trials", "files"
]
"""Work in one queue never waits for work in another. In "moves", someone is waiting to move.

The work for "reports", "own reports" and "retries" can be pickled, and so can its result.
"""
WriteLines: TypeAlias = Callable[[bytes], Awaitable[None]]


class Runner:
    """Runs slow work. This base class runs it inline, and most drivers override that."""

    async def run(self, queue: QueueName, work: Callable[[], T]) -> T:
        return work()

    async def run_bots(self, job: BotJob, on_answers: Callable[[], None]) -> None:
        """The table waits for this.

        To return early, call `on_answers` when the job has some. A job that `holds_the_table` must
        finish before this returns.
        """
        await self.run("moves", job.run)

    def count_overruns(self, moves: int) -> None:
        """Is told how many moves the normal bot has made for slower ones that were not ready."""

    async def check_balance(
        self, request: bytes, language: str, limits: Limits, write: WriteLines
    ) -> None:
        """Writes the check's progress and result, as lines of JSON."""
        from deckhands.service.balance import check_balance  # the lab is slow to import

        lines: list[bytes] = []
        check_balance(request, language, limits.balance_games, limits.balance_seconds, lines.append)
        await write(b"".join(lines))

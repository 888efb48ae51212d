"""How many tables of one person and three bots a server carries, at a human pace.

Each person thinks for two seconds after the table has shown the last move. The client times the
bots itself: it knows from each update when their move is due.
"""

import argparse
import asyncio
import gc
import json
import statistics
import time
from contextlib import suppress
from pathlib import Path

import uvloop
from crowd import Frame, Player, Server, Table, post, server_process

import deckhands
from deckhands.client.http_requests import open_table
from deckhands.core.record import record_of
from deckhands.games import GAMES
from deckhands.packs.record_files import record_bytes
from deckhands.protocol import API
from deckhands.server.startup import allow_many_sockets
from deckhands.table import pacing

SCENES = {"normal": 500, "hard": 100}
THINKING = 2.0
ARRIVALS = 10.0  # seconds over which the tables open
ON_TIME = 0.25  # seconds past its moment, within which a bot's move must reach the client


class Soloist(Player):
    def __init__(self, seed: int) -> None:
        super().__init__(Table(seed), is_host=True)
        self.lateness: list[float] = []  # of each of the bots' turns
        self._bots_due: float | None = None
        self._is_mid_window = False  # it has answered, and bots have yet to
        self._thinking: asyncio.Task[None] | None = None

    async def sit_down(self, server: Server, game: str, level: str) -> None:
        ticket = await asyncio.to_thread(
            open_table, server.url, "Ann", game=game, seats=4, bots=[level]
        )
        listening = await self.connect(ticket)
        await self.command({"type": "start", "match": 0})
        try:
            await listening
        finally:
            if self._thinking is not None:
                self._thinking.cancel()
            await self.close()

    def note_lateness(self) -> None:
        if self._bots_due is not None:
            self.lateness.append(time.perf_counter() - self._bots_due)
        self._bots_due = None

    def is_overdue(self) -> bool:
        return self._bots_due is not None and self._bots_due < time.perf_counter() - ON_TIME

    def see(self, update: Frame) -> None:
        super().see(update)
        self.note_lateness()
        if self._thinking is not None:
            self._thinking.cancel()
        show, in_a_contest = sum(update.durations), update.window in ("race", "relaxed")
        was_mid_window, self._is_mid_window = self._is_mid_window, False
        if update.must_answer:
            self._thinking = asyncio.create_task(self._think(show + THINKING))
        elif update.first and update.view.waiting:  # the deal's show is not sent as durations
            pause = show + pacing.bots_pause(1.0, in_a_contest)
            self._bots_due = time.perf_counter() + (
                pacing.suspense(1.0) if was_mid_window else pause
            )

    async def _think(self, seconds: float) -> None:
        await asyncio.sleep(seconds)
        assert self.update is not None
        window, others_wait = self.update.window, len(self.update.view.waiting) > 1
        is_pass = (await self.move()).endswith("passes")
        self._is_mid_window = others_wait and (window == "relaxed" or is_pass)


def finished_match(game: str) -> bytes:
    match = deckhands.new_match(game, 4, seed=1)
    deckhands.play_out(match, ["normal"] * 4, seed=1)
    return record_bytes(record_of(match))


async def ask_for_reports(server: Server, records: list[bytes], took: list[float]) -> None:
    while records:
        began, record = time.perf_counter(), records[len(took) % len(records)]
        await asyncio.to_thread(post, f"{server.url}{API}/analyses?seat=0", record)
        took.append(time.perf_counter() - began)


async def play(
    server: Server, level: str, tables: int, seconds: float, records: list[bytes]
) -> dict[str, float]:
    """Everything counts from the first table on, the start of the workers included."""
    players, games = [Soloist(seed) for seed in range(tables)], list(GAMES)
    reports: list[float] = []
    began, cpu = time.perf_counter(), server.cpu_seconds()
    with suppress(TimeoutError):
        async with asyncio.timeout(ARRIVALS + seconds), asyncio.TaskGroup() as tasks:
            tasks.create_task(ask_for_reports(server, records, reports))
            for number, player in enumerate(players):
                tasks.create_task(player.sit_down(server, games[number % 2], level))
                await asyncio.sleep(ARRIVALS / tables)
    took = time.perf_counter() - began
    for player in filter(Soloist.is_overdue, players):
        player.note_lateness()
    lateness = [late for player in players for late in player.lateness]
    waits = [wait for player in players for wait in player.table.waits]
    processes = server.process, *server.process.children()
    figures = {
        "tables": tables,
        "bots_turns": len(lateness),
        "on_time_percent": round(100 * statistics.mean(late <= ON_TIME for late in lateness), 2),
        "late_p50_ms": round(1000 * statistics.median(lateness)),
        "late_p99_ms": round(1000 * statistics.quantiles(lateness, n=100)[98]),
        "late_max_ms": round(1000 * max(lateness)),
        "ack_p99_ms": round(1000 * statistics.quantiles(waits, n=100)[98]),
        "connections_dropped": sum(player.table.dropped for player in players),
        "reports": len(reports),
        "server_cores": round((server.cpu_seconds() - cpu) / took, 2),
        "workers_cores": round(server.workers_cpu_seconds() / took, 2),
        "all_mb": round(sum(process.memory_info().rss for process in processes) / 1e6),
    }
    log = server.stop()
    stand_ins = sum(line["replaced"] for line in log if line["event"] == "bots_behind")
    return figures | {
        "stand_ins": stand_ins,
        "stand_ins_percent": round(100 * stand_ins / len(lateness), 2),
        "workers_lost": sum(line["event"] == "worker_lost" for line in log),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=SCENES)
    parser.add_argument("--tables", type=int, help="instead of 500 of normal and 100 of hard")
    parser.add_argument("--seconds", type=float, default=60, help="after the last table opens")
    parser.add_argument("--reports", action="store_true", help="keep the coach busy all the while")
    parser.add_argument("--install", type=Path, help="serve from this `pip install --target`")
    parser.add_argument(
        "--folder", type=Path, default=Path.cwd(), help="for the database; not a RAM disk"
    )
    options = parser.parse_args()
    records = list(map(finished_match, GAMES)) if options.reports else []
    allow_many_sockets()
    gc.disable()  # or the clients' own pauses would be counted as the server's
    for level in [options.only] if options.only else SCENES:
        tables = options.tables or SCENES[level]
        with server_process(options.folder, options.install) as server:
            figures = uvloop.run(play(server, level, tables, options.seconds, records))
        print(json.dumps({"level": level, **figures}), flush=True)


if __name__ == "__main__":
    main()

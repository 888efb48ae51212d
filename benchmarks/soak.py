"""Tables play on behind nginx through kills, dropped connections and a database restart.

It exits with 1 if anything is lost or left unfinished, a table is slow to go on, or memory grows.
"""

import argparse
import asyncio
import json
import random
import sys
import time
from collections.abc import Callable
from pathlib import Path
from statistics import fmean, median
from tempfile import TemporaryDirectory
from typing import Any

sys.path.insert(0, str(Path(__file__).parent.parent / "scripts"))

from fleet import Fleet, fleet_on
from witnesses import Witness

import deckhands
from deckhands import online
from deckhands.games import GAMES
from deckhands.server.startup import allow_many_sockets

SECONDS_TO_THINK = 0.3
SECONDS_BETWEEN_KILLS = 1.0
DROPS_TO_A_KILL = 10
MOST_SECONDS = 1500
MOST_SECONDS_TO_GO_ON = 10.0
MOST_GROWTH = 1.05
Figures = dict[str, float]


class Soak:
    """One soak run. The first server process is never killed.

    Each table has two people, a hard bot and a normal one.
    """

    def __init__(self, fleet: Fleet, folder: Path) -> None:
        self._fleet, self._folder = fleet, folder
        self._rng = random.Random(1)
        self._tables: list[list[Witness]] = []
        self._people: list[Witness] = []
        self._megabytes: list[float] = []
        self._handovers: list[float] = []
        self._drops = 0

    async def run(self, tables: int, kills: int) -> Figures:
        began = time.monotonic()
        for process in self._fleet.processes:
            await process.is_ready()
        await asyncio.to_thread(self._open_tables, tables)
        async with asyncio.timeout(MOST_SECONDS), asyncio.TaskGroup() as group:
            tasks = [group.create_task(person.run()) for person in self._people]
            await _until(lambda: all(person.table for person in self._people))
            await self._ask_for_matches(True)
            weighing = group.create_task(self._weigh_the_survivor())
            for number in range(kills):
                await self._kill_a_process()
                if number == kills // 2:
                    await self._fleet.restart_database()
            weighing.cancel()
            await self._ask_for_matches(False)
            await self._wait_for_the_last_matches()
            for task in tasks:
                task.cancel()
        figures = await asyncio.to_thread(self._check_records)
        quarter = len(self._megabytes) // 4
        earlier, last = self._megabytes[-2 * quarter : -quarter], self._megabytes[-quarter:]
        logs = [line for process in self._fleet.processes for line in process.log()]
        return figures | {
            "kills": kills,
            "connections_dropped": self._drops,
            "median_seconds_to_go_on": round(median(self._handovers), 1),
            "most_seconds_to_go_on": round(max(self._handovers), 1),
            "survivor_mb": round(fmean(last)),
            "last_quarter_over_third": round(fmean(last) / fmean(earlier), 3),
            "errors_logged": sum(line["level"] == "error" for line in logs),
            "seconds": round(time.monotonic() - began),
        }

    def _open_tables(self, count: int) -> None:
        settings: dict[str, Any] = {"seats": 4, "bots": ["hard", "normal"]}
        settings |= {"speed": "instant", "clocks": "off"}
        for number in range(count):
            game = list(GAMES)[number % len(GAMES)]
            host = online.open_table(self._fleet.url, "Ann", plays=True, game=game, **settings)
            tickets = enumerate([host, online.join_table(host.link, "Bob")])
            self._tables.append(
                [Witness(one, f"{number} {at}", SECONDS_TO_THINK) for at, one in tickets]
            )
            self._people += self._tables[-1]

    async def _ask_for_matches(self, wants_more: bool) -> None:
        for host, _ in self._tables:
            host.wants_more = wants_more
            await host.start_a_match()

    async def _weigh_the_survivor(self) -> None:
        while True:
            self._megabytes.append(self._fleet.processes[0].megabytes())
            await asyncio.sleep(0.5)

    async def _kill_a_process(self) -> None:
        """It stays down until its tables go on elsewhere. The drops then bring some back."""
        await self._all_connected()
        victim, killed_at = self._rng.choice(self._fleet.processes[1:]), time.monotonic()
        victim.kill()
        await asyncio.sleep(0.5)
        await self._all_connected()
        back_at = [end for one in self._people for _, end in one.gaps[-1:] if end > killed_at]
        self._handovers += [max(back_at) - killed_at] if back_at else []
        victim.start()
        await victim.is_ready()
        for person in self._rng.sample(self._people, min(DROPS_TO_A_KILL, len(self._people))):
            self._drops += person.drop_connection()
        await asyncio.sleep(SECONDS_BETWEEN_KILLS)

    async def _all_connected(self) -> None:
        await _until(lambda: all(person.lost_at is None for person in self._people))

    async def _wait_for_the_last_matches(self) -> None:
        for _ in range(2):  # a start may still have been on its way
            await asyncio.sleep(2)
            await _until(
                lambda: all(one.table and one.table.phase == "over" for one in self._people)
            )

    def _check_records(self) -> Figures:
        """A record that does not replay raises."""
        matches = unfinished = missing = disputed = with_hard = 0
        for table in self._tables:
            assert table[0].table is not None
            for number in range(1, table[0].table.match + 1):
                record = self._folder / "record.toml"
                record.write_bytes(online.download_record(table[0].ticket, number))
                match = deckhands.load_match(record)
                matches += 1
                unfinished += not match.over
                with_hard += "hard" in str(match.notes["played_by"])
                missing += sum(person.moves_missing_from(number, match) for person in table)
                disputed += not all(person.saw(number, match) for person in table)
        acknowledged = (moves for person in self._people for moves in person.acknowledged.values())
        return {
            "tables": len(self._tables),
            "matches": matches,
            "with_hard_bots": with_hard,
            "unfinished": unfinished,
            "moves_acknowledged": sum(map(len, acknowledged)),
            "moves_missing": missing,
            "records_unlike_what_was_seen": disputed,
            "ends_missed_offline": sum(len(person.ends_missed) for person in self._people),
        }


async def _until(condition: Callable[[], object]) -> None:
    while not condition():
        await asyncio.sleep(0.1)


def has_failed(figures: Figures) -> bool:
    faults = "unfinished", "moves_missing", "records_unlike_what_was_seen", "errors_logged"
    is_slow = figures["most_seconds_to_go_on"] > MOST_SECONDS_TO_GO_ON
    grows = figures["last_quarter_over_third"] > MOST_GROWTH
    return any(map(figures.get, faults)) or is_slow or grows or not figures["moves_acknowledged"]


def main() -> None:
    kinds = ["sqlite", "postgresql"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--database", nargs="+", choices=kinds, default=kinds)
    parser.add_argument("--tables", type=int, default=100)
    parser.add_argument("--kills", type=int, default=50)
    parser.add_argument("--json", action="store_true", help="one line for each database")
    options, failures = parser.parse_args(), 0
    allow_many_sockets()
    for kind in options.database:
        with TemporaryDirectory() as folder, fleet_on(kind, Path(folder)) as fleet:
            figures = asyncio.run(Soak(fleet, Path(folder)).run(options.tables, options.kills))
        words = ", ".join(f"{key} {value}" for key, value in figures.items())
        print(
            json.dumps({"database": kind, **figures}) if options.json else f"{kind}: {words}",
            flush=True,
        )
        failures += has_failed(figures)
    sys.exit(1 if failures else 0)


if __name__ == "__main__":
    main()

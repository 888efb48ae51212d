"""How much a table server carries, with every move on the disk before it is acknowledged."""

import argparse
import asyncio
import gc
import json
import os
import platform
import statistics
import time
from collections.abc import Callable, Coroutine, Mapping, Sequence
from pathlib import Path
from tempfile import TemporaryFile
from typing import Any

import tomli_w
import uvloop
from crowd import Server, Table, server_process

from deckhands.games import GAMES
from deckhands.packs.loading import house_pack
from deckhands.server.startup import allow_many_sockets

Figures = dict[str, float]

WARM_UP = 2.0
HUMAN_PACE = 2.0
LONG_MATCH = 5_000
ROUNDS, MOVES_A_ROUND = 10, 50


async def tables_of_both_games(server: Server, count: int) -> list[Table]:
    tables, games, few_at_once = (
        [Table(seed) for seed in range(count)],
        list(GAMES),
        asyncio.Semaphore(8),
    )

    async def open_one(number: int) -> None:
        async with few_at_once:
            await tables[number].open(server, games[number % 2])

    await asyncio.gather(*map(open_one, range(count)))
    return tables


async def measure(server: Server, tables: Sequence[Table], seconds: float) -> Figures:
    """A move is one acknowledged `play` command: chance and payments are not counted."""
    await asyncio.sleep(WARM_UP)
    for table in tables:
        table.waits.clear()
        table.refused.clear()
    began, cpu, own_cpu, memory = time.perf_counter(), server.cpu_seconds(), time.process_time(), 0
    while (took := time.perf_counter() - began) < seconds:
        memory = max(memory, server.process.memory_info().rss)
        await asyncio.sleep(0.25)
    waits = [wait * 1000 for table in tables for wait in table.waits]
    return {
        "tables": len(tables),
        "moves_per_second": round(len(waits) / took),
        "p50_ms": round(statistics.median(waits), 1),
        "p99_ms": round(statistics.quantiles(waits, n=100)[98], 1),
        "max_ms": round(max(waits), 1),
        "refused_as_late": sum(len(table.refused) for table in tables),
        "connections_dropped": sum(table.dropped for table in tables),
        "server_cores": round((server.cpu_seconds() - cpu) / took, 2),
        "clients_cores": round((time.process_time() - own_cpu) / took, 2),
        "server_ms_a_move": round(1000 * (server.cpu_seconds() - cpu) / len(waits), 3),
        "server_mb": round(memory / 1e6),
    }


async def flat_out(server: Server, seconds: float) -> Figures:
    tables = await tables_of_both_games(server, 50)
    for table in tables:
        await table.play(10**9)
    figures = await measure(server, tables, seconds)
    await asyncio.gather(*(table.close() for table in tables))
    return figures


async def human_pace(server: Server, seconds: float) -> Figures:
    async def pace(table: Table) -> None:
        await asyncio.sleep(table.rng.uniform(0, HUMAN_PACE))
        while True:
            await table.play(1)
            await asyncio.sleep(HUMAN_PACE)

    tables = await tables_of_both_games(server, 500)
    pacing = [asyncio.create_task(pace(table)) for table in tables]
    figures = await measure(server, tables, 2 * seconds)
    for task in pacing:
        task.cancel()
    await asyncio.gather(*(table.close() for table in tables))
    return figures


async def long_match(server: Server, _: float) -> Figures:
    """An old match and a young one take turns, so that both meet the same noise."""

    async def seconds_for(table: Table, moves: int) -> float:
        began, answers = time.perf_counter(), len(table.waits) + len(table.refused) + moves
        await table.play(moves)
        while len(table.waits) + len(table.refused) < answers:
            await asyncio.sleep(0.001)
        return time.perf_counter() - began

    endless = {**house_pack(GAMES["sea-of-lies"]).data, "rules": {"goal": 1_000_000}}
    young, old = Table(1), Table(2)
    for table in (young, old):
        await table.open(server, "sea-of-lies", tomli_w.dumps(endless).encode())
    while len(old.waits) < LONG_MATCH:
        await seconds_for(old, 500)
    rounds = [
        [await seconds_for(table, MOVES_A_ROUND) for table in (young, old)] for _ in range(ROUNDS)
    ]
    await asyncio.gather(young.close(), old.close())
    early, late = (statistics.median(times) / MOVES_A_ROUND for times in zip(*rounds, strict=True))
    return {
        "moves_before": LONG_MATCH,
        "early_ms": round(early * 1000, 2),
        "late_ms": round(late * 1000, 2),
        "late_over_early": round(late / early, 2),
    }


def fsync_ms(folder: Path | None) -> float:
    """What this disk takes to make one page durable, which no server can beat."""
    times = []
    with TemporaryFile(dir=folder, buffering=0) as file:
        for _ in range(100):
            began = time.perf_counter()
            file.write(bytes(4096))
            os.fsync(file.fileno())
            times.append(time.perf_counter() - began)
    return round(statistics.median(times) * 1000, 2)


SCENES: dict[str, Callable[[Server, float], Coroutine[Any, Any, Figures]]] = {
    "flat_out": flat_out,
    "human_pace": human_pace,
    "long_match": long_match,
}


def run_scene(name: str, seconds: float, folder: Path, install: Path | None = None) -> Figures:
    with server_process(folder, install) as server:
        figures = uvloop.run(asyncio.wait_for(SCENES[name](server, seconds), 240 + 2 * seconds))
    gc.collect()
    return figures


def compared(baseline: Path, runs: int, seconds: float, folder: Path) -> dict[str, Figures]:
    """Flat out, by turns with another install, so that both meet the same noise."""
    pairs = [
        [run_scene("flat_out", seconds, folder, install) for install in (baseline, None)]
        for _ in range(runs)
    ]
    results: dict[str, Figures] = {}
    for number, (theirs, ours) in enumerate(pairs, 1):
        results |= {f"baseline_{number}": theirs, f"flat_out_{number}": ours}
    results["over_baseline"] = {
        key: round(statistics.median(ours[key] / theirs[key] for theirs, ours in pairs), 2)
        for key in ("moves_per_second", "p99_ms", "server_ms_a_move")
    }
    return results


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--json", action="store_true")
    parser.add_argument(
        "--seconds", type=float, default=15, help="flat out; twice that at a human pace"
    )
    parser.add_argument("--only", choices=SCENES)
    parser.add_argument(
        "--against",
        type=Path,
        metavar="FOLDER",
        help="compare flat out with the version that `pip install --target` put there",
    )
    parser.add_argument("--runs", type=int, default=3, help="of each version, with --against")
    parser.add_argument(
        "--folder", type=Path, default=Path.cwd(), help="for the database; not a RAM disk"
    )
    options = parser.parse_args()
    if options.against and not (options.against / "deckhands").is_dir():
        parser.error(f"there is no deckhands in {options.against}")
    allow_many_sockets()
    gc.disable()  # or the clients' own pauses would be counted as the server's
    if options.against:
        results = compared(options.against, options.runs, options.seconds, options.folder)
    else:
        names = [options.only] if options.only else SCENES
        results = {name: run_scene(name, options.seconds, options.folder) for name in names}
    machine: dict[str, object] = {
        "python": platform.python_version(),
        "cores": os.cpu_count(),
        "fsync_ms": fsync_ms(options.folder),
    }
    if options.json:
        print(json.dumps({**results.pop("flat_out", {}), **results, **machine}, indent=2))
        return
    sections: dict[str, Mapping[str, object]] = {**results, "machine": machine}
    for name, figures in sections.items():
        print(f"{name}: {', '.join(f'{key} {value}' for key, value in figures.items())}")


if __name__ == "__main__":
    main()

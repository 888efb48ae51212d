"""Runs server processes behind nginx on one database, for the soak test to kill and restart."""

import asyncio
import json
import sqlite3
import subprocess
import sys
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from typing import Any

import psutil
from crowd import NO_RATE_LIMITS
from rigs.nginx import nginx
from rigs.postgresql import Cluster, postgresql
from rigs.programs import reserved_port

PROCESSES = 3
SECONDS_DOWN = 5


class Process:
    def __init__(self, port: int, database: str, log: Path) -> None:
        self.port, self._database, self._log = port, database, log
        self._starts = 0
        self.start()

    def start(self) -> None:
        command = [sys.executable, "-m", "deckhands", "serve", "--host", "127.0.0.1"]
        command += ["--port", str(self.port), "--database", self._database]
        command += ["--limit", NO_RATE_LIMITS, "--log-format", "json"]
        with self._log.open("ab") as log:
            self._running = subprocess.Popen(command, stdout=log, stderr=log)
        self._starts += 1

    async def is_ready(self) -> None:
        while sum(line["event"] == "started" for line in self.log()) < self._starts:
            assert self._running.poll() is None, self._log.read_text("utf-8")
            await asyncio.sleep(0.2)

    def kill(self) -> None:
        self._running.kill()
        self._running.wait()

    def megabytes(self) -> float:
        """With its workers."""
        server = psutil.Process(self._running.pid)
        return sum(one.memory_info().rss for one in (server, *server.children())) / 1e6

    def log(self) -> list[dict[str, Any]]:
        return [json.loads(line) for line in self._log.read_text("utf-8").split("\n")[:-1]]


class Fleet:
    def __init__(self, url: str, processes: list[Process], database: Cluster | Path) -> None:
        self.url, self.processes, self._database = url, processes, database

    async def restart_database(self) -> None:
        """SQLite has nothing to restart, so its file is locked for as long."""
        if isinstance(self._database, Cluster):
            await asyncio.to_thread(self._database.crash)
            await asyncio.sleep(SECONDS_DOWN)
            await asyncio.to_thread(self._database.start)
            return
        with closing(sqlite3.connect(self._database, 60, isolation_level=None)) as connection:
            connection.execute("BEGIN EXCLUSIVE")
            await asyncio.sleep(SECONDS_DOWN)


@contextmanager
def fleet_on(kind: str, folder: Path) -> Iterator[Fleet]:
    with ExitStack() as stack:
        database = stack.enter_context(postgresql()) if kind == "postgresql" else folder / "tables"
        where = database.new_database() if isinstance(database, Cluster) else str(database)
        front, *ports = (stack.enter_context(reserved_port()) for _ in range(1 + PROCESSES))
        processes = []
        for port in ports:
            processes.append(Process(port, where, folder / f"{port}.log"))
            stack.callback(processes[-1].kill)
        stack.enter_context(nginx(folder, front, ports))
        yield Fleet(f"http://127.0.0.1:{front}", processes, database)

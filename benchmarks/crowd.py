"""A real server process, and many light clients to load it. All of it stays on loopback."""

import asyncio
import json
import os
import random
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from urllib.request import ProxyHandler, build_opener

import msgspec
import psutil
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed

from deckhands.client.http_requests import open_table, use_pack
from deckhands.client.links import link_in
from deckhands.protocol.bodies import Ticket

NO_RATE_LIMITS = "commands=1000000,requests=1000000,new-tables=1000000"


@dataclass(frozen=True)
class Server:
    url: str
    process: psutil.Process
    log: Path

    def cpu_seconds(self) -> float:
        """Of the loop's process alone."""
        return sum(self.process.cpu_times()[:2])

    def workers_cpu_seconds(self) -> float:
        return sum(sum(worker.cpu_times()[:2]) for worker in self.process.children())

    def stop(self) -> list[dict[str, Any]]:
        """Returns the log, which is whole only after a clean stop."""
        self.process.terminate()
        self.process.wait()
        return _lines_of(self.log)


def _lines_of(log: Path) -> list[dict[str, Any]]:
    return [json.loads(line) for line in log.read_text("utf-8").split("\n")[:-1]]


@contextmanager
def server_process(folder: Path | None, install: Path | None = None) -> Iterator[Server]:
    """Runs `deckhands serve` as shipped, but with rate limits raised so one address can load it.

    `install` is a folder with another version of the package, from `pip install --target`.
    """
    environment = os.environ | ({"PYTHONPATH": str(install.resolve())} if install else {})
    with TemporaryDirectory(dir=folder) as scratch, (log := Path(scratch, "log")).open("w") as file:
        command = [sys.executable, "-m", "deckhands", "serve", "--host", "127.0.0.1", "--port", "0"]
        command += ["--database", f"{scratch}/tables.sqlite3", "--limit", NO_RATE_LIMITS]
        command += ["--log-format", "json"]
        with subprocess.Popen(command, stderr=file, env=environment) as process:
            try:
                while not (lines := _lines_of(log)):
                    assert process.poll() is None, log.read_text("utf-8")
                    time.sleep(0.05)
                yield Server(lines[0]["url"], psutil.Process(process.pid), log)
            finally:
                process.terminate()


def post(url: str, body: bytes) -> bytes:
    with build_opener(ProxyHandler({})).open(url, body, timeout=60) as reply:
        return bytes(reply.read())


def _join(host: Ticket, name: str) -> Ticket:
    """With the least that a request can hold, so that a baseline of any version takes it."""
    reply = post(f"{link_in(host.link).api}/join", msgspec.json.encode({"name": name}))
    return msgspec.json.decode(reply, type=Ticket)


class Offer(msgspec.Struct):
    move: str
    price: int


class PurseCard(msgspec.Struct):
    move: str
    value: int


class View(msgspec.Struct, frozen=True):
    waiting: tuple[int, ...] = ()


class Frame(msgspec.Struct):
    """The few fields of any frame that a random player needs."""

    type: str
    number: int = 0
    match: int = 0
    phase: str = ""
    seat: int | None = None
    prompt: int = 0
    must_answer: bool = False
    offers: list[Offer] = []
    purse: list[PurseCard] = []
    first: int = 0
    window: str | None = None
    durations: list[float] = []
    view: View = View()


_decode = msgspec.json.Decoder(Frame).decode


class Player:
    """A client that moves at random, one command at a time, and times each move until its ack."""

    def __init__(self, table: "Table", is_host: bool) -> None:
        self.table = table
        self.update: Frame | None = None
        self.is_host = is_host
        self._socket: ClientConnection
        self._ids = 0
        self._answered = 0
        self._sent_at: float | None = None

    async def connect(self, ticket: Ticket) -> asyncio.Task[None]:
        url = link_in(ticket.link).socket
        self._socket = await connect(url, compression=None, ping_interval=None, proxy=None)
        await self._send({"type": "hello", "token": ticket.token})
        return asyncio.create_task(self._listen())

    async def close(self) -> None:
        await self._socket.close()

    @property
    def can_move(self) -> bool:
        update = self.update
        is_asked = update is not None and update.must_answer and update.prompt != self._answered
        return is_asked and self._sent_at is None

    def see(self, update: Frame) -> None:
        self.update = update

    async def move(self) -> str:
        update, rng = self.update, self.table.rng
        assert update is not None
        offer = rng.choice([offer for offer in update.offers if offer.move])
        payment, due = [], offer.price
        for card in update.purse:
            if due > 0:
                payment.append(card.move)
                due -= card.value
        self._answered, self._sent_at = update.prompt, time.perf_counter()
        play = {"seat": update.seat, "prompt": update.prompt, "move": offer.move}
        await self.command({"type": "play", **play, "payment": payment})
        return offer.move

    async def command(self, fields: dict[str, object]) -> None:
        self._ids += 1
        await self._send({**fields, "id": str(self._ids)})

    async def _send(self, frame: dict[str, object]) -> None:
        await self._socket.send(msgspec.json.encode(frame), text=True)

    async def _listen(self) -> None:
        table = self.table
        with suppress(ConnectionClosed):
            while True:
                frame = _decode(await self._socket.recv(decode=False))
                if frame.type == "update":
                    self.see(frame)
                elif frame.type == "ping":
                    await self._send({"type": "pong", "number": frame.number})
                elif frame.type in ("ack", "refusal") and self._sent_at is not None:
                    waits = table.waits if frame.type == "ack" else table.refused
                    waits.append(time.perf_counter() - self._sent_at)
                    self._sent_at = None
                elif frame.type == "table" and self.is_host and frame.phase == "over":
                    await self.command({"type": "start", "match": frame.match})
                if table.moves_left > 0 and self.can_move:
                    table.moves_left -= 1
                    await self.move()
        table.dropped += not table.is_closing


class Table:
    """Four people and no bots. While `moves_left` lasts, each moves as soon as it is asked."""

    def __init__(self, seed: int) -> None:
        self.rng = random.Random(seed)
        self.players = [Player(self, is_host=seat == 0) for seat in range(4)]
        self.waits: list[float] = []
        self.refused: list[float] = []
        self.moves_left = 0
        self.dropped = 0
        self.is_closing = False
        self._tasks: list[asyncio.Task[None]] = []

    async def open(self, server: Server, game: str, pack: bytes | None = None) -> None:
        def tickets() -> list[Ticket]:
            host = open_table(server.url, "Host", game=game, clocks="slow")
            if pack is not None:
                use_pack(host, pack)
            return [host, *(_join(host, f"Guest {number}") for number in (1, 2, 3))]

        for player, ticket in zip(self.players, await asyncio.to_thread(tickets), strict=True):
            self._tasks.append(await player.connect(ticket))
        await self.players[0].command({"type": "start", "match": 0})
        while not all(player.update for player in self.players):
            await asyncio.sleep(0.005)

    async def play(self, moves: int) -> None:
        """Lets the table make this many moves, and returns without waiting for them."""
        self.moves_left = moves
        for player in self.players:
            if self.moves_left > 0 and player.can_move:
                self.moves_left -= 1
                await player.move()

    async def close(self) -> None:
        self.is_closing = True
        await asyncio.gather(*(player.close() for player in self.players), *self._tasks)

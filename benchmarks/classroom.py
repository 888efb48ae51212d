"""A class behind one address, all typing in the editor, on a server with its default limits."""

import argparse
import asyncio
import json
import random
import statistics
import subprocess
import sys
import time
from collections import Counter, defaultdict
from contextlib import closing
from tempfile import TemporaryDirectory
from typing import Any

import psutil

from deckhands.games import GAMES

# The editor's own pauses. Keys that come just this slowly cause the most requests.
BETWEEN_PREVIEWS, BETWEEN_SAVES, BEFORE_GAMES = 1.0, 3.0, 2.0
KEYS_A_CARD = 25
AT_REST = 5.0


class Classroom:
    def __init__(self, port: int) -> None:
        self.port = port
        self.outcomes: defaultdict[str, Counter[object]] = defaultdict(Counter)
        self.waits: defaultdict[str, list[float]] = defaultdict(list)

    async def ask(self, kind: str, route: str, body: object = None, token: str = "") -> Any:
        """If it is cancelled it closes its connection, as a page does."""
        began, content = time.perf_counter(), json.dumps(body).encode() if body is not None else b""
        verb, path = route.split()
        reader, writer = await asyncio.open_connection("127.0.0.1", self.port)
        with closing(writer):
            head = f"{verb} /api/v1{path} HTTP/1.1\r\nhost: 127.0.0.1\r\nconnection: close\r\n"
            head += f"authorization: Bearer {token}\r\ncontent-length: {len(content)}\r\n\r\n"
            writer.write(head.encode() + content)
            try:
                reply = await reader.read()
            except asyncio.CancelledError:
                self.outcomes[kind]["superseded"] += 1
                raise
        self.outcomes[kind][int(reply.split(b" ", 2)[1])] += 1
        self.waits[kind].append(time.perf_counter() - began)
        return json.loads(reply.partition(b"\r\n\r\n")[2])

    async def preview(self, draft: object, plays: bool, until_next_change: float) -> None:
        route = f"POST /packs/preview?plays={json.dumps(plays)}"
        asking = asyncio.create_task(self.ask("trial" if plays else "preview", route, draft))
        try:
            await asyncio.sleep(until_next_change)
        finally:
            asking.cancel()

    async def pupil(self, number: int) -> None:
        rng, game = random.Random(number), list(GAMES)[number % len(GAMES)]
        await asyncio.sleep(rng.uniform(0, BETWEEN_SAVES))
        draft = (await self.ask("open", f"GET /workshops/{game}"))["house"]
        kept = await self.ask("save", "POST /drafts", draft)

        async def keep_saving() -> None:
            while True:
                await asyncio.sleep(BETWEEN_SAVES)
                route = f"PUT /draft?follows={kept['revision']}"
                kept.update(await self.ask("save", route, draft, kept["token"]))

        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(keep_saving())
            while True:
                card = rng.choice(draft["cards"])
                for _ in range(rng.randrange(1, 2 * KEYS_A_CARD)):
                    card["name"] = f"Card {rng.randrange(10**6)}"
                    await self.preview(draft, False, BETWEEN_PREVIEWS)
                await asyncio.sleep(BEFORE_GAMES)
                await self.preview(draft, True, AT_REST)

    async def learner(self) -> None:
        while True:
            await self.ask("lesson", f"POST /lessons/{next(iter(GAMES))}", {})
            await asyncio.sleep(0.5)

    async def run(self, pupils: int, seconds: float) -> None:
        people = [self.learner(), *map(self.pupil, range(pupils))]
        done, _ = await asyncio.wait(map(asyncio.create_task, people), timeout=seconds)
        for failed in done:
            failed.result()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pupils", type=int, default=40)
    parser.add_argument("--seconds", type=float, default=90)
    options = parser.parse_args()
    with TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "deckhands", "serve", "--host", "127.0.0.1", "--port", "0"]
        command += ["--database", f"{folder}/tables.sqlite3"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
            assert server.stdout is not None
            try:
                room = Classroom(int(server.stdout.readline().rpartition(":")[2]))
                (process := psutil.Process(server.pid)).cpu_percent()
                asyncio.run(room.run(options.pupils, options.seconds))
                print(f"The server used {process.cpu_percent():.0f}% of a core.")
            finally:
                server.terminate()
                server.communicate()
    requests = sum(outcomes.total() for outcomes in room.outcomes.values())
    print(f"{60 * requests / options.seconds:.0f} requests a minute.")
    for kind, waits in room.waits.items():
        timing = f"median {1000 * statistics.median(waits):.0f} ms, most {1000 * max(waits):.0f} ms"
        print(f"{kind}: {dict(room.outcomes[kind])}; {timing}")


if __name__ == "__main__":
    main()

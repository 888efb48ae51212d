"""Runs a server with a controllable clock, and a browser, to show chosen positions.

The screenshots and the browser tests share it.
"""

import asyncio
import json
import os
import shutil
import threading
from collections.abc import Callable, Coroutine, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from playwright.sync_api import Browser, BrowserContext, sync_playwright

from deckhands.core.match import Match
from deckhands.protocol.bodies import OpenTable
from deckhands.protocol.commands import Hello
from deckhands.protocol.settings import Changes
from deckhands.server import ports, startup
from deckhands.server.addresses import Site, site_for
from deckhands.service.clock import Clock
from deckhands.service.limits import Limits
from deckhands.service.rooms import Rooms
from deckhands.storage.database import open_database
from deckhands.table.codes import new_token
from deckhands.table.persistence import Occupant
from deckhands.table.table import Table

T = TypeVar("T")

KEEP_TICKET = "async (ticket) => (await import('/static/app/storage.js')).keepTicket(ticket)"
READ_THE_LOGBOOK = "async () => (await import('/static/app/logbook/store.js')).getEverything()"
# It copies the one match in a page's logbook, until there are `count`.
GROW_THE_LOGBOOK = """async (count) => {
  const store = await import("/static/app/logbook/store.js");
  const { matches: [one] } = await store.getEverything();
  const slips = [{ step: 0, turn: 1, cost: 0.1, isMended: false }];
  const copy = (_, at) => ({ ...one, id: `COPY-${at}`, at: one.at - 1000 * (at + 1), slips });
  await store.addImported(Array.from({ length: count - 1 }, copy), []);
}"""


def find_chromium() -> str | None:
    # The shell has no window of its own to draw, so a test costs about half as much.
    names = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    return next(filter(None, map(shutil.which, names)), None)


@contextmanager
def chromium(*flags: str) -> Iterator[Browser]:
    is_root = hasattr(os, "geteuid") and os.geteuid() == 0
    quiet = ["--disable-background-networking", "--disable-component-update", "--no-proxy-server"]
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=find_chromium(), chromium_sandbox=not is_root, args=[*quiet, *flags]
        )


class Staged(NamedTuple):
    code: str
    token: str
    table: Table

    def let_in(self, context: BrowserContext) -> None:
        memory = json.dumps({"format": 1, "places": {self.code: {"token": self.token, "seen": 0}}})
        context.add_init_script(f"if (location.host) localStorage.deckhands = {json.dumps(memory)}")


class _Clock:
    def __init__(self, base: Callable[[], float]) -> None:
        self._base, self.ahead = base, 0.0

    def __call__(self) -> float:
        return self._base() + self.ahead


class Theatre:
    def __init__(
        self, rooms: Rooms, clock: _Clock, loop: asyncio.AbstractEventLoop, url: str
    ) -> None:
        self.url = url
        self._rooms = rooms
        self._clock = clock
        self._loop = loop

    def stage(self, match: Match | None, cast: Sequence[str], **settings: Any) -> Staged:
        """`cast` has a word for each seat: "bot", a name, or "*" and a name for the page's own.

        Without a match, the people wait in the lobby.
        """
        return self._run(self._stage(match, cast, Changes(**settings)))

    def act(self, staged: Staged, deed: Callable[[Table], T]) -> T:
        return self.act_at(staged.code, deed)

    def act_at(self, code: str, deed: Callable[[Table], T]) -> T:
        return self._run(self._rooms.loaded[code].ask(lambda table, _: deed(table)))

    def pass_time(self, code: str, seconds: float) -> None:
        """Advances the server's clock for every table. Returns once this table has caught up."""
        self._clock.ahead += seconds
        room = self._rooms.loaded[code]
        self._run(room.ask(Table.tick))

    def until(self, code: str, condition: Callable[[Table], bool]) -> None:
        async def wait() -> None:
            async with asyncio.timeout(60):
                while not condition(self._rooms.loaded[code].table):
                    await asyncio.sleep(0.01)

        self._run(wait())

    def _run(self, work: Coroutine[Any, Any, T]) -> T:
        return asyncio.run_coroutine_threadsafe(work, self._loop).result()

    async def _stage(self, match: Match | None, cast: Sequence[str], settings: Changes) -> Staged:
        token, host = new_token(), next(word for word in cast if word.startswith("*"))
        room = await self._rooms.find(
            await self._rooms.open_table(OpenTable(host[1:], True, settings), token)
        )

        def set_up(table: Table, now: float) -> None:
            occupants = []
            people = table.data.people
            table.connect(Hello(token), now)
            for word in cast:
                if word.startswith("*") and word != host:
                    table.roster.add(word[1:], people[0].device)
                elif word not in ("bot", host):
                    table.admit(word, word, now)
                    table.connect(Hello(word), now)
                person = people[0] if word == host else people[-1]
                occupants.append(Occupant(bot="easy") if word == "bot" else Occupant(person.id))
            if match is not None:
                table.use_pack(token, match.pack, now)
                table.resume(match, occupants, now)

        await room.ask(set_up)
        return Staged(room.code, token, room.table)


@contextmanager
def theatre(
    folder: Path, shown_as: str | None = None, clock: Callable[[], float] = lambda: 0.0
) -> Iterator[Theatre]:
    """`shown_as` is a home network's address for the links. Nothing listens there."""
    limits = Limits(requests=10**6, new_tables=10**6, commands=10**6, tabs=99, balance_games=60)
    own_clock = _Clock(clock)
    engine = open_database(str(folder / "tables.sqlite3"))
    listener, loop = ports.listen("127.0.0.1", 0), asyncio.new_event_loop()
    site = site_for("127.0.0.1", listener.getsockname()[1], None)
    shown = Site(shown_as, "home-network") if shown_as else site
    server = startup.Server(engine, limits, shown, seed=1, clock=Clock(own_clock))
    thread = threading.Thread(target=loop.run_until_complete, args=[server.serve([listener])])
    thread.start()
    try:
        yield Theatre(server.service.rooms, own_clock, loop, site.base)
    finally:
        server.should_exit = True
        thread.join()
        loop.close()

"""Real servers on loopback, and a relay that can do harm to the connections through it."""

import asyncio
import re
import threading
from contextlib import asynccontextmanager, suppress

from deckhands.server import ports, startup
from deckhands.server.addresses import site_for
from deckhands.service import clock as service_clock
from deckhands.service.limits import Limits
from deckhands.storage.database import open_database
from support.forked_servers import start_server

PATIENCE = 60
"""Seconds. Only a test that is failing ever waits this long."""

FLAT_OUT = "--limit", "commands=100000"


class LoggedProcess:
    """A `process` whose output the thread `_reader` collects."""

    def stop(self, signal=9):
        self.process.send_signal(signal)
        status = self.process.wait(PATIENCE)
        self._reader.join()
        self.process.stdout.close()
        return status


class ServerProcess(LoggedProcess):
    def __init__(self, database, *options):
        self.database, self.options = database, options
        self.log = []
        self.start()

    def start(self):
        usual = "--port", "0", "--database", self.database.where
        self.process = start_server("serve", *usual, *self.options)
        self.greeting = ""
        while "Ctrl-C" not in self.greeting and '"started"' not in self.greeting:
            line = self.process.stdout.readline()
            assert line, self.greeting
            self.greeting += line
        first_lines = "".join(self.greeting.splitlines(keepends=True)[:2])
        self.port = int(re.findall(r'(?::|"port": )(\d+)(?:\n|,)', first_lines)[-1])
        self.url = f"http://127.0.0.1:{self.port}"
        self._reader = threading.Thread(target=self.log.extend, args=[self.process.stdout])
        self._reader.start()


class Clock:
    now = 0.0

    def __call__(self):
        return self.now


@asynccontextmanager
async def server_here(database, clock, wall_clock=lambda: 0.0, **limits):
    """A server on this loop, with real sockets and clocks that the test holds."""
    engine, clocks = open_database(database.where), service_clock.Clock(clock, wall_clock)
    listener = ports.listen("127.0.0.1", 0)
    site = site_for(*listener.getsockname(), None)
    server = startup.Server(engine, Limits(**limits), site, seed=1, clock=clocks)
    serving = asyncio.create_task(server.serve([listener]))
    try:
        yield server, site.base
    finally:
        server.should_exit = True
        await serving


class Relay:
    """Stays at one address, whatever becomes of the server behind it."""

    def __init__(self, server):
        self.server = server
        self.swallows_replies = False
        self._pipes, self._silenced = set(), set()

    async def __aenter__(self):
        self._listener = await asyncio.start_server(self._serve, "127.0.0.1", 0)
        self.url = f"http://127.0.0.1:{self._listener.sockets[0].getsockname()[1]}"
        return self

    async def __aexit__(self, *_):
        self._listener.close()
        self.cut()
        await asyncio.sleep(0)

    def cut(self):
        for writer in self._pipes:
            writer.transport.abort()
        self.swallows_replies = False

    def silence(self):
        """The connections that are open now stay open, and carry nothing, not even their end."""
        self._silenced |= self._pipes

    async def _serve(self, from_client, to_client):
        self._pipes.add(to_client)
        with suppress(OSError, asyncio.CancelledError):
            from_server, to_server = await asyncio.open_connection("127.0.0.1", self.server.port)
            self._pipes.add(to_server)
            await asyncio.gather(
                self._pump(from_client, to_server, False), self._pump(from_server, to_client, True)
            )
        if to_client not in self._silenced:
            to_client.close()

    async def _pump(self, reader, writer, is_reply):
        with suppress(OSError):
            while data := await reader.read(65536):
                if writer not in self._silenced and not (is_reply and self.swallows_replies):
                    writer.write(data)
        if writer not in self._silenced:
            writer.close()


async def eventually(condition):
    async with asyncio.timeout(PATIENCE):
        while not (result := condition()):
            await asyncio.sleep(0.01)
    return result

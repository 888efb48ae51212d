"""Builds the service, and serves until it is told to stop."""

import asyncio
import gc
import signal
import socket
import sys
from collections.abc import AsyncIterator, Callable, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager, suppress
from ipaddress import ip_network
from typing import Final

import uvicorn
from sqlalchemy import Engine
from starlette.routing import BaseRoute
from starlette.types import ASGIApp

from deckhands.core.errors import SetupError
from deckhands.server.addresses import Site
from deckhands.server.app import all_routes, make_app
from deckhands.server.maintenance import background_tasks
from deckhands.server.rate_limits import RateLimits
from deckhands.server.runner import ServerRunner
from deckhands.server.sharing import Launch, Sharing
from deckhands.server.socket_protocol import SocketProtocol
from deckhands.service.clock import Clock
from deckhands.service.limits import Limits
from deckhands.service.service import Service
from deckhands.storage.drafts import SqlDrafts
from deckhands.storage.store import SqlStore
from deckhands.text.user_text import quoted

_SECONDS_TO_STOP: Final = 3
_SECONDS_TO_YIELD: Final = 0.0002  # the GIL; a commit needs it a dozen times from a busy loop
_FRAMES_BEFORE_CUTTING_OFF: Final = 4  # times the limit: up to here, a refusal can be in words


def check_proxies(proxies: Sequence[str]) -> None:
    for proxy in proxies:
        try:
            ip_network(proxy)
        except ValueError:
            raise SetupError(f"a proxy is an IP address or network, not {quoted(proxy)}") from None


class _ExtraListener(uvicorn.Server):
    """Serves another socket beside the main server, which alone takes the signals."""

    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        yield


class Server(uvicorn.Server):
    """Runs the service under uvicorn, with SQL and workers. `seed` and `clock` are for tests.

    With a `launch`, the browser that has its secret can let other devices in.
    """

    def __init__(
        self,
        engine: Engine,
        limits: Limits,
        site: Site,
        proxies: Sequence[str] = (),
        keep_days: int | None = None,
        *,
        launch: Launch | None = None,
        seed: int | None = None,
        clock: Clock | None = None,
    ) -> None:
        clock = clock or Clock()
        self.store, self._runner = SqlStore(engine), ServerRunner(limits, clock.now)
        drafts = SqlDrafts(self.store)
        self.service = Service(self.store, self._runner, clock, limits, drafts=drafts, seed=seed)
        self._rates = RateLimits(limits, clock.now)
        self._sharing = launch and Sharing(launch, site, self._also_serving)
        own_site = self._sharing.site if self._sharing else lambda: site
        own_routes = self._sharing.routes() if self._sharing else []
        self.routes = [*own_routes, *self._routes_for(own_site)]
        super().__init__(self._config_for(make_app(self.routes, own_site), proxies))
        self._keep_days = keep_days
        self._background: list[asyncio.Task[None]] = []

    def _routes_for(self, site: Callable[[], Site]) -> list[BaseRoute]:
        return all_routes(self.service, self.store, site, self._rates)

    def _config_for(self, app: ASGIApp, proxies: Sequence[str]) -> uvicorn.Config:
        return uvicorn.Config(
            app,
            ws=SocketProtocol,
            ws_max_size=_FRAMES_BEFORE_CUTTING_OFF * self.service.limits.frame,
            ws_ping_interval=None,  # browsers hide these, so the protocol has its own
            ws_per_message_deflate=False,  # it costs memory, and sizes would depend on secrets
            proxy_headers=bool(proxies),
            forwarded_allow_ips=list(proxies),
            lifespan="off",
            log_config=None,
            access_log=False,
            server_header=False,
            timeout_graceful_shutdown=_SECONDS_TO_STOP,
        )

    @asynccontextmanager
    async def _also_serving(
        self, sockets: list[socket.socket], site: Callable[[], Site], proxies: Sequence[str]
    ) -> AsyncIterator[None]:
        listener = _ExtraListener(self._config_for(make_app(self._routes_for(site), site), proxies))
        serving = asyncio.create_task(listener.serve(sockets))
        try:
            while not (listener.started or serving.done()):  # or it would not close its sockets
                await asyncio.sleep(0)
            yield
        finally:
            listener.should_exit = True
            await serving

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        work = background_tasks(self.service, self.store, self._keep_days)
        self._background = list(map(asyncio.create_task, work))
        if self._sharing:
            await self._sharing.start()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        for task in self._background:
            task.cancel()
        if self._sharing:
            await self._sharing.close()
        await super().shutdown(sockets)
        await self.close()

    async def close(self) -> None:
        await self._runner.close()  # first, since a table may be waiting for its bots
        await self.service.close()
        await self.store.close()

    def serve_until_stopped(self, listener: socket.socket, announce: Callable[[], None]) -> None:
        allow_many_sockets()
        _collect_garbage_seldom()
        sys.setswitchinterval(_SECONDS_TO_YIELD)
        # uvicorn raises its signal again when it has stopped, which would end in a traceback.
        for stop in (signal.SIGINT, signal.SIGTERM):
            signal.signal(stop, self.handle_exit)
        announce()
        with asyncio.Runner(loop_factory=self.config.get_loop_factory()) as runner:
            runner.run(self.serve([listener]))


def _collect_garbage_seldom() -> None:
    """Each full collection stops every table, and little of our garbage is in cycles."""
    gc.freeze()
    gc.set_threshold(20_000, 10, 10)


def allow_many_sockets() -> None:
    with suppress(ImportError, ValueError, OSError):
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        most = 10_240 if hard == resource.RLIM_INFINITY else hard
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, most), hard))

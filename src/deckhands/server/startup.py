"""Listens on a port, builds the service, and serves until it is told to stop."""

import asyncio
import errno
import gc
import os
import signal
import socket
from collections.abc import Callable, Sequence
from contextlib import suppress
from ipaddress import ip_address, ip_network
from typing import Any, Final

import uvicorn
from sqlalchemy import Engine
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

from deckhands.core.errors import SetupError
from deckhands.server.addresses import Site
from deckhands.server.app import make_app
from deckhands.server.maintenance import background_tasks
from deckhands.server.threads import ThreadRunner
from deckhands.service.clock import Clock
from deckhands.service.limits import Limits
from deckhands.service.service import Service
from deckhands.storage.drafts import SqlDrafts
from deckhands.storage.store import SqlStore
from deckhands.text.user_text import printable, quoted

_SECONDS_TO_PROBE: Final = 0.25  # Windows takes two to say that nobody is there
_SECONDS_TO_LINGER: Final = 1.0
_SECONDS_TO_STOP: Final = 3
_LONGEST_CLOSING_FRAME: Final = 1024
_FRAMES_BEFORE_CUTTING_OFF: Final = 4  # times the limit: up to here, a refusal can be in words


class PortInUseError(SetupError):
    pass


def listen(host: str, port: int) -> socket.socket:
    try:
        family, *_, address = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
        _probe(family, str(address[0]), port)
        return _bind(family, address)
    except (OSError, UnicodeError) as error:
        number = getattr(error, "errno", None)
        # Windows denies access to a port that another program holds exclusively.
        if number == errno.EADDRINUSE or (number == errno.EACCES and port > 1023):
            text = f"port {port} is in use. Stop the program that has it, or choose another --port"
            raise PortInUseError(text) from None
        if number == errno.EACCES:
            text = f"you are not allowed to use port {port}. Choose a --port above 1023"
        elif number == errno.EADDRNOTAVAIL or not isinstance(number, int) or number < 0:
            text = f"{quoted(host)} is not an address of this computer"
        else:
            text = f"cannot listen on {printable(host)}, port {port}: {os.strerror(number).lower()}"
        raise SetupError(text) from None


def _probe(family: socket.AddressFamily, host: str, port: int) -> None:
    """Windows and macOS let one program take a port on loopback, and another on every address."""
    if ip_address(host).is_unspecified:
        host = "::1" if family == socket.AF_INET6 else "127.0.0.1"
    if port and ip_address(host).is_loopback:
        with socket.socket(family) as probe:
            probe.settimeout(_SECONDS_TO_PROBE)
            if probe.connect_ex((host, port)) == 0:
                raise OSError(errno.EADDRINUSE, "something answers there")


def _bind(family: socket.AddressFamily, address: tuple[Any, ...]) -> socket.socket:
    listener = socket.socket(family)
    try:
        # Only Windows has the first. Elsewhere the second lets a server start again at once.
        option = getattr(socket, "SO_EXCLUSIVEADDRUSE", socket.SO_REUSEADDR)
        listener.setsockopt(socket.SOL_SOCKET, option, 1)
        if family == socket.AF_INET6:
            listener.setsockopt(socket.IPPROTO_IPV6, socket.IPV6_V6ONLY, 1)
        listener.bind(address)
        listener.listen(2048)
    except OSError:
        listener.close()
        raise
    return listener


def check_proxies(proxies: Sequence[str]) -> None:
    for proxy in proxies:
        try:
            ip_network(proxy)
        except ValueError:
            raise SetupError(f"a proxy is an IP address or network, not {quoted(proxy)}") from None


class _Socket(WebSocketsSansIOProtocol):
    """Aborts a dismissed client's connection, which it could otherwise hold open by not reading."""

    async def run_asgi(self) -> None:
        await super().run_asgi()
        self.loop.call_later(_SECONDS_TO_LINGER, self.transport.abort)

    def data_received(self, data: bytes) -> None:
        if self.close_sent and len(data) > _LONGEST_CLOSING_FRAME:
            self.transport.pause_reading()
        else:
            super().data_received(data)


class Server(uvicorn.Server):
    """Runs the service under uvicorn, with SQL and threads. `seed` and `clock` are for tests."""

    def __init__(
        self,
        engine: Engine,
        limits: Limits,
        site: Site,
        proxies: Sequence[str] = (),
        keep_days: int | None = None,
        *,
        seed: int | None = None,
        clock: Clock | None = None,
    ) -> None:
        clock = clock or Clock()
        self.store, self._runner = SqlStore(engine), ThreadRunner(limits, clock.now)
        drafts = SqlDrafts(self.store)
        self.service = Service(self.store, self._runner, clock, limits, drafts=drafts, seed=seed)
        config = uvicorn.Config(
            make_app(self.service, self.store, site),
            ws=_Socket,
            ws_max_size=_FRAMES_BEFORE_CUTTING_OFF * limits.frame,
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
        super().__init__(config)
        self._keep_days = keep_days
        self._background: list[asyncio.Task[None]] = []

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        work = background_tasks(self.service, self.store, self._keep_days)
        self._background = list(map(asyncio.create_task, work))

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        for task in self._background:
            task.cancel()
        await super().shutdown(sockets)
        await self.close()

    async def close(self) -> None:
        await self.service.close()
        self._runner.close()
        await self.store.close()

    def serve_until_stopped(self, listener: socket.socket, announce: Callable[[], None]) -> None:
        allow_many_sockets()
        _collect_garbage_seldom()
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

"""Lets other devices into a server that `deckhands` launched: on the Wi-Fi, or through a tunnel.

Each way in has a listener of its own. Only the first listener has the routes here, and they need
the launch's secret, since coming from loopback proves nothing: so do a tunnel's requests.
"""

import asyncio
import hmac
import socket
from collections.abc import Awaitable, Callable, Sequence
from contextlib import AbstractAsyncContextManager, AsyncExitStack, suppress
from dataclasses import dataclass, field
from functools import partial
from typing import Final, TypeAlias

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from deckhands.core.errors import DeckhandsError, SetupError
from deckhands.protocol import API
from deckhands.protocol.bodies import SharingState
from deckhands.protocol.refusals import RefusedError
from deckhands.server.addresses import Site, home_addresses, url_of
from deckhands.server.ports import listen
from deckhands.server.routes import bearer_token, json_reply, refusal_reply
from deckhands.server.tunnel import Tunnel, install_command
from deckhands.table.codes import new_token
from deckhands.text.message import message

Serving: TypeAlias = Callable[
    [list[socket.socket], Callable[[], Site], Sequence[str]], AbstractAsyncContextManager[None]
]
"""Serves the usual routes on more sockets, with their own links and trusted proxies."""

_LOOPBACK: Final = "127.0.0.1"
_CARRIER: Final = (
    "Opening a tunnel through Cloudflare, under its terms: https://www.cloudflare.com/website-terms\n"
    "Cloudflare can read all that it carries, and anyone who has the link can reach Deckhands."
)
_NEW_LINK: Final = (
    "The old link no longer works. Send this one, and give your guests their seats again: "
    "at the table, tap each newcomer's name."
)


@dataclass(frozen=True)
class Launch:
    port: int
    opens_tunnel: bool
    tell: Callable[[str], None]  # writes to the terminal
    secret: str = field(default_factory=new_token)


class Sharing:
    def __init__(self, launch: Launch, site: Site, serving: Serving) -> None:
        self._launch, self._site, self._serving = launch, site, serving
        self._wifi: Site | None = None
        self._wifi_listener = AsyncExitStack()
        self._tunnel: Tunnel | None = None
        self._tunnelling: asyncio.Task[None] | None = None
        self._has_had_a_link = False
        self._one_at_a_time = asyncio.Lock()

    def site(self) -> Site:
        """For this computer's own pages, whose links are the ones that reach furthest."""
        near = self._wifi or self._site
        if not (self._tunnel and self._tunnel.link):
            return near
        others = () if near.reach == "this-computer" else (near.base, *near.other_bases)
        return Site(self._tunnel.link, "anywhere", others)

    def routes(self) -> list[Route]:
        actions = [
            ("GET", "/sharing", None),
            ("PUT", "/sharing/wifi", self._open_wifi),
            ("DELETE", "/sharing/wifi", self._close_wifi),
            ("PUT", "/sharing/tunnel", self._open_tunnel),
            ("DELETE", "/sharing/tunnel", self._close_tunnel),
        ]
        return [
            Route(API + path, partial(self._respond, act), methods=[verb], name=path)
            for verb, path, act in actions
        ]

    async def start(self) -> None:
        if self._launch.opens_tunnel:
            await self._open_tunnel()

    async def close(self) -> None:
        async with self._one_at_a_time:
            await asyncio.gather(self._close_wifi(), self._close_tunnel())

    async def _respond(
        self, act: Callable[[], Awaitable[None]] | None, request: Request
    ) -> Response:
        try:
            self._site.check_origin(request.headers)
            if not hmac.compare_digest(
                bearer_token(request).encode(), self._launch.secret.encode()
            ):
                raise RefusedError("forbidden", message("server-not-the-launcher"))
            if act is not None:
                async with self._one_at_a_time:
                    await act()
        except DeckhandsError as error:
            return refusal_reply(request, error)
        return json_reply(request, self._state())

    def _state(self) -> SharingState:
        tunnel = self._tunnel
        return SharingState(
            "open" if self._wifi else "closed" if self._site.reach == "this-computer" else "fixed",
            tunnel.state if tunnel else "closed",
            tunnel.link if tunnel else "",
            tunnel.trouble if tunnel else "",
            install_command(),
        )

    async def _open_wifi(self) -> None:
        if self._state().wifi != "closed":
            return
        port, sockets = self._launch.port, []
        for address in await asyncio.to_thread(home_addresses, only_at_home=True):
            with suppress(SetupError):
                sockets.append(listen(str(address), port))
        if not sockets:
            raise RefusedError("not_now", message("server-no-wifi", port=str(port)))
        best, *others = (url_of(one.getsockname()[0], port) for one in sockets)
        site = Site(best, "home-network", tuple(others))
        await self._wifi_listener.enter_async_context(self._serving(sockets, lambda: site, ()))
        self._wifi = site
        self._launch.tell(f"Anyone on your network can now reach Deckhands at {best}")

    async def _close_wifi(self) -> None:
        if self._wifi is not None:
            self._wifi = None
            await self._wifi_listener.aclose()
            self._launch.tell("Deckhands is closed to your network again.")

    async def _open_tunnel(self) -> None:
        if self._tunnelling is not None and not self._tunnelling.done():
            return
        if install := install_command():
            raise RefusedError("not_now", message("server-no-cloudflared", command=install))
        self._launch.tell(_CARRIER)
        listener = listen(_LOOPBACK, 0)
        self._tunnel = Tunnel(listener.getsockname()[1], self._announce)
        self._tunnelling = asyncio.create_task(self._keep_open(self._tunnel, listener))
        await asyncio.sleep(0)  # so that it has the listener before it can be cancelled

    async def _keep_open(self, tunnel: Tunnel, listener: socket.socket) -> None:
        def site() -> Site:
            return Site(tunnel.link, "anywhere", is_temporary=True)

        # Cloudflare adds each visitor's address to the end of X-Forwarded-For.
        async with self._serving([listener], site, [_LOOPBACK]):
            await tunnel.run()
        self._launch.tell(str(tunnel.trouble))

    async def _close_tunnel(self) -> None:
        if self._tunnelling is not None and self._tunnelling.cancel():
            await asyncio.wait([self._tunnelling])
            self._launch.tell("The tunnel is closed, and its link no longer works.")
        self._tunnel = self._tunnelling = None

    def _announce(self, link: str) -> None:
        self._launch.tell(f"Friends anywhere can reach Deckhands at {link}")
        if self._has_had_a_link:
            self._launch.tell(_NEW_LINK)
        self._has_had_a_link = True

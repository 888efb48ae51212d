"""Builds the ASGI application, with its routes, security headers and health check."""

import asyncio
from collections.abc import Callable, Sequence
from typing import Final

from starlette.applications import Starlette
from starlette.datastructures import MutableHeaders
from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route, WebSocketRoute
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocket

from deckhands.protocol import API
from deckhands.protocol.refusals import Refusal, RefusedError
from deckhands.server.addresses import Site
from deckhands.server.pages import page, page_routes
from deckhands.server.rate_limits import RateLimits
from deckhands.server.routes import Api, json_reply, language_of, refusal_reply
from deckhands.server.websocket import SocketSession
from deckhands.service.service import Service
from deckhands.service.store import StorageError
from deckhands.storage.store import SqlStore

_POLICY: Final = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; "
    "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
_HEADERS: Final = [
    (b"content-security-policy", _POLICY.encode()),
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"no-referrer"),
]
_SECONDS_FOR_A_CHECK: Final = 5.0  # a database that has stalled never answers
_SECONDS_BETWEEN_CHECKS: Final = 0.5


def make_app(routes: Sequence[BaseRoute], site: Callable[[], Site]) -> ASGIApp:
    app = Starlette(routes=routes, exception_handlers={HTTPException: _no_route})
    app.router.redirect_slashes = False  # its address would leave out a proxy's path
    app.state.site = site
    return _with_headers(GZipMiddleware(app, compresslevel=5))


def all_routes(
    service: Service, store: SqlStore, site: Callable[[], Site], rates: RateLimits
) -> list[BaseRoute]:
    """`site` is asked at each request, since the server's links change when it is shared."""

    async def socket(websocket: WebSocket) -> None:
        try:
            site().check_origin(websocket.headers)
        except RefusedError as error:
            await websocket.send_denial_response(refusal_reply(websocket, error))
        else:
            await SocketSession(websocket, language_of(websocket), service, site(), rates).run()

    return [
        *Api(service, site, rates).routes(),
        WebSocketRoute(API + "/tables/{code}/socket", socket),
        Route("/healthz", _Health(store).reply),
        *page_routes(),
    ]


class _Health:
    """The `/healthz` check. Callers share one trial write, so frequent checks do not slow play."""

    def __init__(self, store: SqlStore) -> None:
        self._store = store
        self._check: asyncio.Task[bool] | None = None
        self._good_until = 0.0

    async def reply(self, request: Request) -> Response:
        now = asyncio.get_running_loop().time()
        if self._check is None or (self._check.done() and now >= self._good_until):
            self._check = asyncio.create_task(self._can_write())
            self._good_until = now + _SECONDS_BETWEEN_CHECKS
        answered, _ = await asyncio.wait([self._check], timeout=_SECONDS_FOR_A_CHECK)
        if answered and answered.pop().result():
            return json_reply(request, {"status": "ok"})
        return refusal_reply(request, RefusedError("unavailable", "the database cannot be written"))

    async def _can_write(self) -> bool:
        try:
            await self._store.check()
        except StorageError:
            return False
        return True


async def _no_route(request: Request, error: Exception) -> Response:
    assert isinstance(error, HTTPException)
    is_for_programs = request.scope["path"].startswith(
        ("/api/", "/static/", "/icons/", "/locales/")
    )
    wants_a_page = "text/html" in request.headers.get("accept", "") or not is_for_programs
    if request.method in ("GET", "HEAD") and wants_a_page:
        return await page(request)
    text = f"This server has no such route for {request.method}. Its protocol is under {API}."
    return json_reply(request, Refusal("not_found", text), error.status_code)


def _with_headers(app: ASGIApp) -> ASGIApp:
    async def guarded(scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message["headers"], *_HEADERS]
                caching = "no-cache" if scope["path"].startswith("/static/") else "no-store"
                MutableHeaders(scope=message).setdefault("cache-control", caching)
            await send(message)

        await app(scope, receive, send_with_headers if scope["type"] == "http" else send)

    return guarded

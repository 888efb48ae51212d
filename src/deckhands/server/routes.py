"""The protocol over HTTP: the service's own routes, and those that need a link or a rate limit."""

import asyncio
import io
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import lru_cache, partial
from typing import Final, Literal, TypeAlias, TypeVar

import segno
from starlette.requests import ClientDisconnect, HTTPConnection, Request
from starlette.responses import Response
from starlette.routing import Route
from starlette.types import Receive, Scope, Send

from deckhands.core.errors import DeckhandsError
from deckhands.protocol import API, bodies
from deckhands.protocol.codec import decode_body
from deckhands.protocol.refusals import RefusedError, refusal_for
from deckhands.server.addresses import Site
from deckhands.server.rate_limits import RateLimits
from deckhands.service import routes as shared
from deckhands.service.drafts import DraftSecrets
from deckhands.service.routes import STATUSES, TABLE, BodyLimit, Call, Download, too_large
from deckhands.service.runner import WriteLines
from deckhands.service.service import Admission, Service
from deckhands.text.message import message
from deckhands.text.wording import encode

T = TypeVar("T")
Handler: TypeAlias = Callable[[Request], Awaitable[object]]
"""A handler returns a response, or a body to send as JSON, or None for 204."""
Access: TypeAlias = Literal["anyone", "table token", "draft token"]

_SECONDS_TO_READ_NEWS: Final = 20
# Neither this server nor a proxy may hold progress messages back to compress them.
_NEWS_HEADERS: Final = [
    (b"content-type", b"application/x-ndjson"),
    (b"content-encoding", b"identity"),
    (b"x-accel-buffering", b"no"),
]


class Api:
    def __init__(self, service: Service, site: Callable[[], Site], rates: RateLimits) -> None:
        self._service, self._drafts, self._limits = service, service.drafts, service.limits
        self._site, self._rates = site, rates

    def routes(self) -> list[Route]:
        handlers: list[tuple[str, str, Access, Handler]] = [
            *map(self._handler_for, shared.ROUTES),
            ("POST", "/tables", "anyone", self._open_table),
            ("GET", TABLE, "anyone", self._table_info),
            ("POST", TABLE + "/join", "anyone", self._join_table),
            ("GET", TABLE + "/qr.svg", "anyone", self._qr_code),
            ("GET", TABLE + "/ticket", "table token", self._check_ticket),
            ("POST", TABLE + "/people/{person}/link", "table token", self._new_move_link),
            ("DELETE", TABLE + "/people/{person}/link", "table token", self._cancel_move_link),
            ("PUT", TABLE + "/pack", "table token", self._use_pack),
            ("POST", "/packs/balance", "anyone", self._check_balance),
            ("POST", "/drafts", "anyone", self._add_draft),
            ("GET", "/draft", "draft token", _with_token(self._drafts.open)),
            ("PUT", "/draft", "draft token", self._save_draft),
            ("DELETE", "/draft", "draft token", _with_token(self._drafts.delete)),
            ("GET", "/draft/links", "draft token", self._draft_links),
            ("PUT", "/draft/links/shared", "draft token", self._share_draft),
            (
                "DELETE",
                "/draft/links/shared",
                "draft token",
                _with_token(self._drafts.stop_sharing),
            ),
            (
                "POST",
                "/draft/links/private",
                "draft token",
                _with_token(self._drafts.replace_links),
            ),
        ]
        return [
            Route(API + path, partial(self._respond, access, handler), methods=[verb], name=path)
            for verb, path, access, handler in handlers
        ]

    async def _respond(self, access: Access, handler: Handler, request: Request) -> Response:
        try:
            if access != "table token":
                self._rates.count_request(request)
            self._site().check_origin(request.headers)
            if access == "table token":
                with self._rates.counting_token_use(request, bearer_token(request)):
                    await self._service.check_ticket(*_code_and_token(request))
            if access == "draft token":
                with self._rates.counting_wrong_codes(request, with_token=True):
                    body = await handler(request)
            else:
                body = await handler(request)
        except DeckhandsError as error:
            return refusal_reply(request, error)
        if body is None:
            return Response(status_code=204)
        return body if isinstance(body, Response) else json_reply(request, body)

    def _handler_for(self, route: shared.Route) -> tuple[str, str, Access, Handler]:
        async def handle(request: Request) -> object:
            call = _call(request, await self._body(request, route.body) if route.body else b"")
            answer = await _unless_gone(request.receive, route.answer(self._service, call))
            if not isinstance(answer, Download):
                return answer
            name = f'; filename="{answer.name}"' if answer.name else ""
            headers = {"content-disposition": f"attachment{name}"}
            return Response(answer.content, headers=headers, media_type=answer.media_type)

        access: Access = "table token" if route.path.startswith(TABLE) else "anyone"
        return route.verb, route.path, access, handle

    # Tables

    async def _open_table(self, request: Request) -> Response:
        wish = await self._json_body(request, bodies.OpenTable)
        self._rates.count_new_table(request)
        return self._ticket(request, await self._service.open_table(wish))

    async def _table_info(self, request: Request) -> bodies.TableInfo:
        with self._rates.counting_wrong_codes(request):
            return await self._service.table_info(request.path_params["code"])

    async def _join_table(self, request: Request) -> Response:
        wish, (code, shown) = (
            await self._json_body(request, bodies.JoinTable),
            _code_and_token(request),
        )
        with self._rates.counting_wrong_codes(request, with_token=wish.move is not None):
            return self._ticket(request, await self._service.join_table(code, wish, shown))

    def _ticket(self, request: Request, admission: Admission) -> Response:
        code, token = admission
        return json_reply(request, bodies.Ticket(code, self._site().link(code), token), 201)

    async def _qr_code(self, request: Request) -> Response:
        site, code = self._site(), (await self._table_info(request)).code
        base = request.query_params.get("at")
        link = f"{base}/t/{code}" if base in site.other_bases else site.link(code)
        return Response(await asyncio.to_thread(_qr_svg, link), media_type="image/svg+xml")

    async def _check_ticket(self, request: Request) -> None:
        """Nothing is left to do: `_respond` checks the token for every route that needs one."""

    async def _new_move_link(self, request: Request) -> Response:
        person = _call(request).number("person")
        code, secret = await self._service.new_move_link(*_code_and_token(request), person)
        link = f"{self._site_for(request).link(code)}#move={secret}"
        return json_reply(
            request, bodies.MoveLink(link, await asyncio.to_thread(_qr_rows, link)), 201
        )

    async def _cancel_move_link(self, request: Request) -> None:
        await self._service.cancel_move_link(
            *_code_and_token(request), _call(request).number("person")
        )

    async def _use_pack(self, request: Request) -> object:
        await self._service.check_host(*_code_and_token(request))  # before the body is read
        file, query = await self._body(request, "pack"), request.query_params
        self._rates.count_new_table(request)  # either one stays in the database
        taken = await self._service.use_pack(*_code_and_token(request), file, query.get("name", ""))
        return taken if query.get("remarks") == "true" else None

    # The pack editor

    async def _check_balance(self, request: Request) -> Response:
        draft = await self._body(request, "pack")
        return _NewsReply(partial(self._service.check_balance, draft, language_of(request)))

    async def _add_draft(self, request: Request) -> Response:
        charge = partial(self._rates.count_draft_blocks, request)
        return json_reply(
            request, await self._drafts.add(await self._body(request, "draft"), charge), 201
        )

    async def _save_draft(self, request: Request) -> object:
        await self._drafts.check_owner(bearer_token(request))  # before a stranger's body is read
        draft, follows = await self._body(request, "draft"), request.query_params.get("follows", "")
        charge = partial(self._rates.count_draft_blocks, request)
        return await self._drafts.save(bearer_token(request), follows, draft, charge)

    async def _draft_links(self, request: Request) -> object:
        return await self._links_for(request, await self._drafts.links(bearer_token(request)))

    async def _share_draft(self, request: Request) -> object:
        return await self._links_for(request, await self._drafts.share(bearer_token(request)))

    async def _links_for(self, request: Request, secrets: DraftSecrets) -> bodies.DraftLinks:
        site = self._site_for(request)

        async def link(label: str, secret: str) -> bodies.DraftLink:
            url = f"{site.base}/cards/{secrets.game}#{label}={secret}"
            return bodies.DraftLink(url, await asyncio.to_thread(_qr_rows, url))

        private = await link("private-do-not-share", secrets.private)
        shared = await link("shared", secrets.shared) if secrets.shared else None
        return bodies.DraftLinks(private, shared, site.reach, self._limits.draft_days)

    # Reading a request

    def _site_for(self, request: Request) -> Site:
        return self._site().as_reached_by(request.headers.get("host", ""))

    async def _json_body(self, request: Request, kind: type[T]) -> T:
        return decode_body(await self._body(request, "body"), kind)

    async def _body(self, request: Request, limit: BodyLimit) -> bytes:
        most = getattr(self._limits, limit)
        if float(request.headers.get("content-length", 0)) > most:
            raise too_large(self._service, limit)
        body = bytearray()
        try:
            async with asyncio.timeout(3 * self._limits.silence):
                async for chunk in request.stream():
                    body += chunk
                    if len(body) > most:
                        raise too_large(self._service, limit)
        except (TimeoutError, ClientDisconnect):
            raise RefusedError("malformed", message("server-body-cut")) from None
        return bytes(body)


class _NewsReply(Response):
    """Sends lines of JSON as they are written, until the work ends or the client leaves."""

    def __init__(self, work: Callable[[WriteLines], Awaitable[None]]) -> None:
        super().__init__()
        self._work = work

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        has_begun = False

        async def write(content: bytes, more: bool = True) -> None:
            nonlocal has_begun
            if not has_begun:
                has_begun = True
                await send({"type": "http.response.start", "status": 200, "headers": _NEWS_HEADERS})
            async with asyncio.timeout(_SECONDS_TO_READ_NEWS):
                await send({"type": "http.response.body", "body": content, "more_body": more})

        try:
            with suppress(TimeoutError):  # the client has stopped reading
                await _unless_gone(receive, self._work(write))
                await write(b"", more=False)
        except DeckhandsError as error:
            if not has_begun:
                await refusal_reply(Request(scope), error)(scope, receive, send)


def language_of(caller: HTTPConnection) -> str:
    return Call({}, caller.query_params).language


def json_reply(request: HTTPConnection, body: object, status: int = 200) -> Response:
    return Response(encode(body, language_of(request)), status, media_type="application/json")


def refusal_reply(request: HTTPConnection, error: DeckhandsError) -> Response:
    refusal = refusal_for(error)
    return json_reply(request, refusal, STATUSES[refusal.reason])


async def _unless_gone(receive: Receive, work: Awaitable[T]) -> T:
    """Gives slow work up if its client leaves first. Read the request's body before this."""

    async def disconnection() -> None:
        while (await receive())["type"] != "http.disconnect":
            pass

    working, gone = asyncio.ensure_future(work), asyncio.ensure_future(disconnection())
    try:
        await asyncio.wait([working, gone], return_when=asyncio.FIRST_COMPLETED)
    finally:
        working.cancel()
        gone.cancel()
        await asyncio.wait([working, gone])
    if working.cancelled():
        raise RefusedError("not_now", "nobody is waiting for the answer")
    return working.result()


def _with_token(ask: Callable[[str], Awaitable[object]]) -> Handler:
    return lambda request: ask(bearer_token(request))


def bearer_token(request: Request) -> str:
    return request.headers.get("authorization", "").rpartition(" ")[2]


def _code_and_token(request: Request) -> tuple[str, str]:
    """The table's code, and the token."""
    return request.path_params["code"], bearer_token(request)


def _call(request: Request, body: bytes = b"") -> Call:
    return Call(request.path_params, request.query_params, bearer_token(request), body)


def _qr_rows(link: str) -> tuple[str, ...]:
    """A QR code as rows, with "1" for dark. A secret link must not go in an image's URL."""
    return tuple("".join(map(str, row)) for row in segno.make_qr(link).matrix)


@lru_cache(maxsize=256)
def _qr_svg(link: str) -> bytes:
    picture = io.BytesIO()
    segno.make_qr(link).save(picture, kind="svg", light="white", omitsize=True)
    return picture.getvalue()

"""What every HTTP route needs: a body of bounded size, a reply, and a place for slow work."""

import asyncio
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from math import inf
from typing import Final, TypeVar

import segno
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response

from deckhands.core.errors import DeckhandsError
from deckhands.protocol.codec import encode
from deckhands.protocol.refusals import RefusedError, refusal_for
from deckhands.server.limits import Limits

T = TypeVar("T")
Endpoint = Callable[[Request], Awaitable[Response]]

_STATUSES: Final = {
    "malformed": 400,
    "bad_token": 401,
    "forbidden": 403,
    "locked": 403,
    "no_such_table": 404,
    "not_found": 404,
    "full": 409,
    "not_now": 409,
    "stale": 409,
    "too_large": 413,
    "illegal": 422,
    "too_fast": 429,
    "unreadable": 500,
    "not_saved": 503,
    "unavailable": 503,
}


def json_reply(body: object, status: int = 200) -> Response:
    return Response(encode(body), status, media_type="application/json")


def refusal_reply(error: DeckhandsError) -> Response:
    refusal = refusal_for(error)
    return json_reply(refusal, _STATUSES[refusal.reason])


async def body_of(request: Request, limits: Limits, most: int, what: str) -> bytes:
    too_large = RefusedError("too_large", f"{what} is at most {most} bytes long")
    if float(request.headers.get("content-length", 0)) > most:
        raise too_large
    body = bytearray()
    try:
        async with asyncio.timeout(3 * limits.silence):
            async for chunk in request.stream():
                body += chunk
                if len(body) > most:
                    raise too_large
    except (TimeoutError, ClientDisconnect):
        raise RefusedError("malformed", "the body did not arrive whole") from None
    return bytes(body)


def token_in(request: Request) -> str:
    return request.headers.get("authorization", "").rpartition(" ")[2]


def qr_rows(link: str) -> tuple[str, ...]:
    """For a link with a secret, which the address of a picture must not hold. "1" is dark."""
    return tuple("".join(map(str, row)) for row in segno.make_qr(link).matrix)


class HeavyWork:
    """A queue that runs off the loop, one at a time, on a thread that no other queue can take.

    Each such thread takes the interpreter's time from play, so there should be few.
    """

    def __init__(self, most_at_once: float = inf) -> None:
        self._turn = asyncio.Lock()
        self._room = most_at_once
        self._thread = ThreadPoolExecutor(1, "deckhands-work")

    async def run(self, work: Callable[[], T], request: Request | None = None) -> T:
        """The work is dropped if the client has gone by its turn. Read the request's body first."""
        if self._room < 1:
            raise RefusedError("too_fast", "the server is busy with others: try again in a minute")
        self._room -= 1
        try:
            async with self._turn:
                if request is not None and await request.is_disconnected():
                    raise RefusedError("not_now", "nobody is waiting for the answer")
                return await asyncio.get_running_loop().run_in_executor(self._thread, work)
        finally:
            self._room += 1

"""The protocol's routes that any driver answers in the same way, and the status of each refusal."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from typing import Final, Literal, NamedTuple, TypeAlias

from deckhands.packs.exporting import MEDIA_TYPES
from deckhands.protocol import bodies
from deckhands.protocol.codec import decode_body
from deckhands.protocol.refusals import RefusedError
from deckhands.service.service import Service
from deckhands.text.languages import best_language
from deckhands.text.message import message

BodyLimit: TypeAlias = Literal["body", "pack", "record", "draft"]
"""The name of the limit on a request's body."""

TABLE: Final = "/tables/{code}"
STATUSES: Final = {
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


@dataclass(frozen=True)
class Call:
    """A request that a driver has read. `parts` fill the braces in its route's path."""

    parts: Mapping[str, str]
    query: Mapping[str, str]
    token: str = ""
    body: bytes = b""

    @property
    def ticket(self) -> tuple[str, str]:
        return self.parts["code"], self.token

    @property
    def language(self) -> str:
        """Only a client that asks gets another language: browsers send Accept-Language unasked."""
        return best_language([self.query.get("language", "")])

    def number(self, part: str) -> int:
        """A number in the path or query. Anything else gives 0, which no person or match has."""
        typed = self.parts.get(part) or self.query.get(part, "")
        return int(typed) if typed.isdecimal() and len(typed) < 10 else 0


class Download(NamedTuple):
    content: bytes
    media_type: str
    name: str = ""


class Route(NamedTuple):
    """`answer` gives a `Download`, or a body to send as JSON, or None for an empty reply."""

    verb: str
    path: str
    answer: Callable[[Service, Call], Awaitable[object]]
    body: BodyLimit | None = None


def too_large(service: Service, limit: BodyLimit) -> RefusedError:
    most = str(getattr(service.limits, limit))
    return RefusedError("too_large", message("server-too-large", what=limit, most=most))


async def _games(service: Service, call: Call) -> object:
    return service.games()


async def _hint(service: Service, call: Call) -> object:
    return await service.hint(*call.ticket)


async def _table_pack(service: Service, call: Call) -> object:
    return await service.table_pack(*call.ticket)


async def _use_house_pack(service: Service, call: Call) -> None:
    await service.use_house_pack(*call.ticket)


async def _record_file(service: Service, call: Call) -> Download:
    name, content = await service.record_file(*call.ticket, call.number("number"))
    return Download(content, "application/toml", name)


async def _summary(service: Service, call: Call) -> object:
    return await service.summary(*call.ticket, call.number("number"))


async def _played(service: Service, call: Call) -> object:
    return await service.played(*call.ticket, call.number("after"))


async def _lesson(service: Service, call: Call) -> object:
    return await service.lesson(call.parts["game"], decode_body(call.body, bodies.TakeLesson))


async def _replay(service: Service, call: Call) -> object:
    return await service.replay(call.body, call.query.get("eyes", "all"), call.query.get("step"))


async def _analysis(service: Service, call: Call) -> object:
    judges_moves = call.query.get("only") != "moments"
    return await service.analysis(call.body, judges_moves, call.query.get("seat"))


async def _retry(service: Service, call: Call) -> object:
    return await service.retry(call.body)


async def _editor_setup(service: Service, call: Call) -> object:
    return service.editor_setup(call.parts["game"])


async def _icons(service: Service, call: Call) -> object:
    return await service.icons(call.query.get("like", ""))


async def _read_pack(service: Service, call: Call) -> object:
    return await service.read_pack(call.body, call.query.get("name", ""))


async def _preview(service: Service, call: Call) -> object:
    return await service.preview(call.body, call.query.get("plays") == "true")


async def _export(service: Service, call: Call) -> Download:
    kind = call.query.get("as", "")
    content = await service.export(call.body, kind, call.language)
    return Download(content, MEDIA_TYPES.get(kind, "text/html"))


ROUTES: Final = (
    Route("GET", "/games", _games),
    Route("GET", TABLE + "/hint", _hint),
    Route("GET", TABLE + "/pack", _table_pack),
    Route("DELETE", TABLE + "/pack", _use_house_pack),
    Route("GET", TABLE + "/matches/{number}/record", _record_file),
    Route("GET", TABLE + "/matches/{number}/summary", _summary),
    Route("GET", TABLE + "/played", _played),
    Route("POST", "/lessons/{game}", _lesson, "body"),
    Route("POST", "/replays", _replay, "record"),
    Route("POST", "/analyses", _analysis, "record"),
    Route("POST", "/retries", _retry, "record"),
    Route("GET", "/workshops/{game}", _editor_setup),
    Route("GET", "/icons", _icons),
    Route("POST", "/packs/read", _read_pack, "pack"),
    Route("POST", "/packs/preview", _preview, "pack"),
    Route("POST", "/packs/export", _export, "pack"),
)

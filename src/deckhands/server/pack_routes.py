"""The routes of the pack editor. They keep nothing."""

import hashlib
from typing import Final

from starlette.requests import Request
from starlette.responses import Response

from deckhands.core.errors import FileError
from deckhands.core.problems import PackError
from deckhands.games import find_game
from deckhands.games.typed_text import slug
from deckhands.packs.drafts import Draft, data_of
from deckhands.packs.exporting import MEDIA_TYPES, exported
from deckhands.packs.icons import icons_like
from deckhands.packs.loading import Reading, read_content, read_draft
from deckhands.packs.printing import PAPERS, print_and_play
from deckhands.protocol.bodies import OpenedDraft
from deckhands.protocol.codec import decode_body, encode
from deckhands.protocol.refusals import RefusedError
from deckhands.server.balance import CheckReply, Checks
from deckhands.server.exchange import Endpoint, HeavyWork, body_of, json_reply
from deckhands.server.limits import Limits
from deckhands.study.workshop import preview, workshop_for
from deckhands.text.english import listed

_MOST_ICONS: Final = 48
_MOST_WAITING: Final = 100  # in each queue; each of them holds its body in memory
_MOST_TRIALS_KEPT: Final = 16


class PackRoutes:
    """Its queues are its own, so that lessons, records and replays never wait for the editor."""

    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._previews = HeavyWork(_MOST_WAITING)  # a few milliseconds each, as people type
        self._trials = HeavyWork(_MOST_WAITING)  # previews that play games, for fifty times as long
        self._files = HeavyWork(_MOST_WAITING)
        self._tried: dict[bytes, bytes] = {}  # a class all begins with the same cards
        self._checks = Checks(limits)

    def endpoints(self) -> list[tuple[str, str, Endpoint]]:
        return [
            ("GET", "/workshops/{game}", self._workshop),
            ("GET", "/icons", self._icons),
            ("POST", "/packs/read", self._read),
            ("POST", "/packs/preview", self._preview),
            ("POST", "/packs/export", self._export),
            ("POST", "/packs/balance", self._balance),
        ]

    async def _workshop(self, request: Request) -> Response:
        return json_reply(workshop_for(find_game(request.path_params["game"])))

    async def _icons(self, request: Request) -> Response:
        words = slug(request.query_params.get("like", "")[:200])
        return json_reply(await self._previews.run(lambda: icons_like(words, _MOST_ICONS), request))

    async def _read(self, request: Request) -> Response:
        content = await self._body(request)
        reading = await self._files.run(lambda: read_upload(content, request), request)
        if reading.draft is None:
            raise PackError(reading.problems)
        return json_reply(OpenedDraft(reading.draft, tuple(reading.remarks)))

    async def _preview(self, request: Request) -> Response:
        content = await self._body(request)
        if request.query_params.get("plays") == "true":
            reply = await self._trials.run(lambda: self._trial_of(content), request)
        else:
            reply = await self._previews.run(lambda: _preview_of(content, plays=False), request)
        return Response(reply, media_type="application/json")

    def _trial_of(self, content: bytes) -> bytes:
        key = hashlib.sha256(content).digest()
        self._tried[key] = self._tried.pop(key, b"") or _preview_of(content, plays=True)
        if len(self._tried) > _MOST_TRIALS_KEPT:
            del self._tried[next(iter(self._tried))]
        return self._tried[key]

    async def _export(self, request: Request) -> Response:
        kind, kinds = request.query_params.get("as", ""), [*MEDIA_TYPES, *PAPERS]
        if kind not in kinds:
            raise RefusedError("malformed", f"`as` must be {listed(kinds, 'or')}")
        content = await self._body(request)
        file = await self._files.run(lambda: _file(decode_body(content, Draft), kind), request)
        headers = {"content-disposition": "attachment"}
        return Response(file, headers=headers, media_type=MEDIA_TYPES.get(kind, "text/html"))

    async def _balance(self, request: Request) -> Response:
        content = await self._body(request)
        toml = await self._files.run(lambda: _playable(decode_body(content, Draft)), request)
        return CheckReply(self._checks, toml)

    async def _body(self, request: Request) -> bytes:
        return await body_of(request, self._limits, self._limits.pack, "a pack")


def read_upload(content: bytes, request: Request) -> Reading:
    try:
        return read_content(content, request.query_params.get("name", ""))
    except FileError as error:
        raise FileError(f"the pack {error}") from None


def _preview_of(content: bytes, plays: bool) -> bytes:
    return encode(preview(decode_body(content, Draft), plays))


def _playable(draft: Draft) -> bytes:
    reading = read_draft(draft)
    if reading.pack is None or reading.pack.excesses():
        raise PackError(reading.pack.excesses() if reading.pack else reading.problems)
    return exported(reading.pack.data, "toml")


def _file(draft: Draft, kind: str) -> bytes:
    """A draft with mistakes in it can still be saved, though not printed."""
    reading = read_draft(draft)
    if kind in PAPERS and reading.pack is not None:
        return print_and_play(reading.pack, kind)
    if kind in PAPERS or reading.draft is None:
        raise PackError(reading.problems)
    return exported(data_of(draft)[0], kind)

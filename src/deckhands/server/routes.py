"""The HTTP side of the protocol."""

import asyncio
import io
import time
from functools import lru_cache, partial
from typing import TypeVar

import segno
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from deckhands.core.errors import DeckhandsError, FileError, PackError
from deckhands.core.pack import Pack
from deckhands.core.record import Record
from deckhands.games import GAMES, find_game
from deckhands.packs.pack_files import house_pack
from deckhands.packs.record_files import record_bytes, record_from
from deckhands.packs.toml_files import parse_toml
from deckhands.protocol import API
from deckhands.protocol.bodies import Analysis, Glimpse, JoinTable, OpenTable, TakeLesson, Ticket
from deckhands.protocol.codec import decode_body
from deckhands.protocol.refusals import RefusedError
from deckhands.server.door import Door
from deckhands.server.exchange import Endpoint, HeavyWork, body_of, json_reply, refusal_reply
from deckhands.server.pack_routes import PackRoutes, read_upload
from deckhands.server.room import Room
from deckhands.study.analysis import MOST_JUDGED, analysis_of
from deckhands.study.lesson import lesson_after
from deckhands.study.replay import replay_of
from deckhands.study.summary import summary_of
from deckhands.table.codes import new_token
from deckhands.table.portraits import cards_of, phase_of

T = TypeVar("T")


class Api:
    def __init__(self, door: Door) -> None:
        self._door = door
        self._hall = door.hall
        self._work = HeavyWork()
        self._hints = HeavyWork()  # someone waits to move, so these do not queue behind the rest
        self._reports = HeavyWork(door.hall.limits.coach_reports)  # and nothing queues behind these

    def routes(self) -> list[Route]:
        endpoints: list[tuple[str, str, Endpoint]] = [
            ("GET", "/games", self._games),
            ("POST", "/tables", self._open),
            ("GET", "/tables/{code}", self._glimpse),
            ("POST", "/tables/{code}/join", self._join),
            ("GET", "/tables/{code}/ticket", self._check_ticket),
            ("GET", "/tables/{code}/qr.svg", self._qr_code),
            ("GET", "/tables/{code}/hint", self._hint),
            ("PUT", "/tables/{code}/pack", self._own_pack),
            ("DELETE", "/tables/{code}/pack", self._house_pack),
            ("GET", "/tables/{code}/matches/{number}/record", self._record),
            ("GET", "/tables/{code}/matches/{number}/summary", self._summary),
            ("POST", "/replays", self._replay),
            ("POST", "/analyses", self._analysis),
            ("POST", "/lessons/{game}", self._lesson),
            *PackRoutes(self._hall.limits, self._work).endpoints(),
        ]
        return [
            Route(API + path, self._guarded(run), methods=[verb]) for verb, path, run in endpoints
        ]

    def _guarded(self, endpoint: Endpoint) -> Endpoint:
        async def guarded(request: Request) -> Response:
            try:
                self._door.knock(request)
                self._door.check_origin(request)
                return await endpoint(request)
            except DeckhandsError as error:
                return refusal_reply(error)

        return guarded

    async def _games(self, request: Request) -> Response:
        return json_reply([cards_of(house_pack(game)) for game in GAMES.values()])

    async def _open(self, request: Request) -> Response:
        wish = await self._json_body(request, OpenTable)
        self._door.count_new_table(request)
        token = new_token()
        return self._ticket(await self._hall.open_table(wish, token), token)

    async def _join(self, request: Request) -> Response:
        wish = await self._json_body(request, JoinTable)
        room, token = await self._by_code(request), new_token()
        await room.ask(lambda now: room.table.admit(token, wish.name, now))
        return self._ticket(room.code, token)

    def _ticket(self, code: str, token: str) -> Response:
        return json_reply(Ticket(code, self._door.site.link(code), token), 201)

    async def _glimpse(self, request: Request) -> Response:
        room = await self._by_code(request)

        def glimpse(_: float) -> Glimpse:
            company = room.table.company
            settings, people = company.ledger.settings, len(company.ledger.people)
            return Glimpse(room.code, settings.game, phase_of(company), people, settings.locked)

        return json_reply(await room.ask(glimpse, changes=False))

    async def _check_ticket(self, request: Request) -> Response:
        await self._by_token(request)
        return Response(status_code=204)

    async def _qr_code(self, request: Request) -> Response:
        link = self._door.site.link((await self._by_code(request)).code)
        return Response(await asyncio.to_thread(_qr_svg, link), media_type="image/svg+xml")

    async def _hint(self, request: Request) -> Response:
        room, token = await self._by_token(request)
        find = await room.ask(lambda _: room.table.hint(token), changes=False)
        return json_reply(await self._hints.run(find))

    async def _own_pack(self, request: Request) -> Response:
        room, token = await self._by_token(request)
        await room.ask(lambda _: room.table.check_hosts(token), changes=False)
        content = await self._body(request, self._hall.limits.pack, "a pack")
        self._door.count_new_table(request)  # either one stays in the database
        pack = await self._work.run(lambda: _pack_in(content, request))
        await room.ask(lambda now: room.table.use_pack(token, pack, now))
        return Response(status_code=204)

    async def _house_pack(self, request: Request) -> Response:
        room, token = await self._by_token(request)
        await room.ask(lambda now: room.table.use_pack(token, None, now))
        return Response(status_code=204)

    async def _record(self, request: Request) -> Response:
        record, name = await self._ended_match(request)
        text = await self._work.run(partial(record_bytes, record))
        headers = {"content-disposition": f'attachment; filename="{name}.toml"'}
        return Response(text, headers=headers, media_type="application/toml")

    async def _summary(self, request: Request) -> Response:
        record, _ = await self._ended_match(request)
        return json_reply(await self._work.run(lambda: summary_of(record)))

    async def _replay(self, request: Request) -> Response:
        content = await self._body(request, self._hall.limits.record, "a record")
        eyes = request.query_params.get("eyes", "all")
        return await self._work.run(lambda: json_reply(replay_of(_record_in(content), eyes)))

    async def _analysis(self, request: Request) -> Response:
        content = await self._body(request, self._hall.limits.record, "a record")
        record = await self._work.run(lambda: _record_in(content))
        judged = 0 if request.query_params.get("only") == "moments" else MOST_JUDGED
        work = partial(_analysis_within, self._hall.limits.coach_seconds, record, judged)
        return json_reply(await (self._reports if judged else self._work).run(work))

    async def _lesson(self, request: Request) -> Response:
        wish = await self._json_body(request, TakeLesson)
        game = find_game(request.path_params["game"])
        return json_reply(await self._work.run(lambda: lesson_after(game, wish.choices)))

    async def _ended_match(self, request: Request) -> tuple[Record, str]:
        room, _ = await self._by_token(request)
        typed = request.path_params["number"]
        number = int(typed) if typed.isdecimal() and len(typed) < 10 else 0
        record = await self._hall.ended_match(room.code, number)
        if record is None:
            raise RefusedError("not_found", "no match of that number has ended at this table")
        return record, f"{record.game.id}-{room.code}-{number}"

    async def _by_code(self, request: Request) -> Room:
        with self._door.guessing(request):
            return await self._hall.room(request.path_params["code"])

    async def _by_token(self, request: Request) -> tuple[Room, str]:
        token = request.headers.get("authorization", "").rpartition(" ")[2]
        with self._door.guessing(request, with_token=True):
            room = await self._hall.admit(
                request.path_params["code"],
                lambda room, _: room.table.company.roster.device_for(token),
            )
        return room, token

    async def _json_body(self, request: Request, kind: type[T]) -> T:
        return decode_body(await self._body(request, self._hall.limits.body, "a body"), kind)

    async def _body(self, request: Request, most: int, what: str) -> bytes:
        return await body_of(request, self._hall.limits, most, what)


@lru_cache(maxsize=256)
def _qr_svg(link: str) -> bytes:
    picture = io.BytesIO()
    segno.make_qr(link).save(picture, kind="svg", light="white", omitsize=True)
    return picture.getvalue()


def _analysis_within(seconds: float, record: Record, judged: int) -> Analysis:
    deadline = time.monotonic() + seconds

    def check() -> None:
        if time.monotonic() >= deadline:
            advice = "download the record, and run: deckhands replay FILE --coach"
            raise RefusedError("too_large", f"this match takes the coach too long here: {advice}")

    return analysis_of(record, record.names(), judged, check)


def _record_in(content: bytes) -> Record:
    try:
        return record_from(parse_toml(content), None)
    except FileError as error:
        raise FileError(f"the file {error}") from None


def _pack_in(content: bytes, request: Request) -> Pack:
    reading = read_upload(content, request)
    if reading.pack is None:
        raise PackError(reading.problems)
    if excesses := reading.pack.excesses():
        raise PackError(list(map(reading.locate, excesses)))
    cards_of(reading.pack)  # here, so that the loop finds it ready
    return reading.pack

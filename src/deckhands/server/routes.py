"""The HTTP side of the protocol."""

import asyncio
import io
import time
from functools import lru_cache, partial
from typing import Final, TypeVar

import segno
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from deckhands.core.errors import DeckhandsError
from deckhands.core.pack import Pack
from deckhands.core.problems import PackError, Problem
from deckhands.core.record import Record
from deckhands.games import GAMES, find_game
from deckhands.packs.drafts import draft_of
from deckhands.packs.loading import house_pack
from deckhands.packs.record_files import record_bytes, record_in
from deckhands.protocol import API
from deckhands.protocol.bodies import (
    Analysis,
    JoinTable,
    MoveLink,
    OpenedDraft,
    OpenTable,
    PackTaken,
    TableInfo,
    TakeLesson,
    Ticket,
)
from deckhands.protocol.codec import decode_body
from deckhands.protocol.refusals import RefusedError
from deckhands.server.door import Door
from deckhands.server.draft_routes import DraftRoutes
from deckhands.server.exchange import (
    Endpoint,
    HeavyWork,
    body_of,
    json_reply,
    qr_rows,
    refusal_reply,
    token_in,
)
from deckhands.server.pack_routes import PackRoutes, read_upload
from deckhands.server.room import Room
from deckhands.study.analysis import MOST_JUDGED, analysis_of
from deckhands.study.lesson import lesson_after
from deckhands.study.replay import replay_of
from deckhands.study.summary import summary_of
from deckhands.table.codes import new_token, tidy_code, token_for
from deckhands.table.portraits import cards_of, phase_of

T = TypeVar("T")

_MOST_REPLAYS_WAITING: Final = 100


class Api:
    def __init__(self, door: Door) -> None:
        self._door = door
        self._hall = door.hall
        self._work = HeavyWork()
        self._replays = HeavyWork(_MOST_REPLAYS_WAITING)  # a long one takes seconds
        self._quick = HeavyWork()  # someone waits to move, so these do not queue behind the rest
        self._reports = HeavyWork(door.hall.limits.coach_reports)  # and nothing queues behind these

    def routes(self) -> list[Route]:
        for_anyone: list[tuple[str, str, Endpoint]] = [
            ("GET", "/games", self._games),
            ("POST", "/tables", self._open),
            ("GET", "/tables/{code}", self._glimpse),
            ("POST", "/tables/{code}/join", self._join),
            ("GET", "/tables/{code}/qr.svg", self._qr_code),
            ("POST", "/replays", self._replay),
            ("POST", "/analyses", self._analysis),
            ("POST", "/lessons/{game}", self._lesson),
            *PackRoutes(self._hall.limits).endpoints(),
            *DraftRoutes(self._door).endpoints(),
        ]
        with_a_token: list[tuple[str, str, Endpoint]] = [
            ("GET", "/tables/{code}/ticket", self._check_ticket),
            ("GET", "/tables/{code}/hint", self._hint),
            ("POST", "/tables/{code}/people/{person}/link", self._new_move_link),
            ("DELETE", "/tables/{code}/people/{person}/link", self._cancel_move_link),
            ("GET", "/tables/{code}/pack", self._pack),
            ("PUT", "/tables/{code}/pack", self._own_pack),
            ("DELETE", "/tables/{code}/pack", self._house_pack),
            ("GET", "/tables/{code}/matches/{number}/record", self._record),
            ("GET", "/tables/{code}/matches/{number}/summary", self._summary),
        ]
        return [
            Route(API + path, self._guarded(run, endpoints is for_anyone), methods=[verb])
            for endpoints in (for_anyone, with_a_token)
            for verb, path, run in endpoints
        ]

    def _guarded(self, endpoint: Endpoint, counts_by_address: bool) -> Endpoint:
        async def guarded(request: Request) -> Response:
            try:
                if counts_by_address:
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
        typed = request.path_params["code"]
        token, secret = token_for(wish.key, tidy_code(typed) or ""), wish.move
        if secret is None:
            room = await self._by_code(request)
            await room.ask(lambda now: room.table.admit(token, wish.name, now))
            return self._ticket(room.code, token)
        with self._door.guessing(request, with_token=True):
            room, shown = await self._hall.room(typed), token_in(request)

            def move_in(now: float) -> str:
                """A device that has a place at this table keeps it."""
                own = shown if room.table.company.roster.find_device(shown) else token
                room.table.move_in(own, secret, now)
                return own

            return self._ticket(room.code, await room.ask(move_in))

    async def _new_move_link(self, request: Request) -> Response:
        secret, site = new_token(), self._door.site_for(request)
        link = f"{site.link(await self._set_move_secret(request, secret))}#move={secret}"
        return json_reply(MoveLink(link, await asyncio.to_thread(qr_rows, link)), 201)

    async def _cancel_move_link(self, request: Request) -> Response:
        await self._set_move_secret(request, None)
        return Response(status_code=204)

    async def _set_move_secret(self, request: Request, secret: str | None) -> str:
        room, token = await self._by_token(request)
        person = _number_in(request, "person")
        await room.ask(lambda now: room.table.set_move_secret(token, person, secret, now))
        return room.code

    def _ticket(self, code: str, token: str) -> Response:
        return json_reply(Ticket(code, self._door.site.link(code), token), 201)

    async def _glimpse(self, request: Request) -> Response:
        room = await self._by_code(request)

        def glimpse(_: float) -> TableInfo:
            company = room.table.company
            settings, people = company.ledger.settings, len(company.ledger.people)
            return TableInfo(room.code, settings.game, phase_of(company), people, settings.locked)

        return json_reply(await room.ask(glimpse, changes=False))

    async def _check_ticket(self, request: Request) -> Response:
        await self._by_token(request)
        return Response(status_code=204)

    async def _qr_code(self, request: Request) -> Response:
        site, code = self._door.site, (await self._by_code(request)).code
        base = request.query_params.get("at")
        link = f"{base}/t/{code}" if base in site.other_bases else site.link(code)
        return Response(await asyncio.to_thread(_qr_svg, link), media_type="image/svg+xml")

    async def _hint(self, request: Request) -> Response:
        room, token = await self._by_token(request)
        find = await room.ask(lambda _: room.table.hint(token), changes=False)
        return json_reply(await self._quick.run(find, request))

    async def _pack(self, request: Request) -> Response:
        room, token = await self._by_token(request)
        data = await room.ask(lambda _: room.table.pack_data(token), changes=False)
        return await self._work.run(lambda: json_reply(OpenedDraft(draft_of(data), ())), request)

    async def _own_pack(self, request: Request) -> Response:
        room, token = await self._by_token(request)
        await room.ask(lambda _: room.table.check_hosts(token), changes=False)
        content = await self._body(request, self._hall.limits.pack, "a pack")
        self._door.count_new_table(request)  # either one stays in the database
        pack, remarks = await self._work.run(lambda: _pack_in(content, request))
        await room.ask(lambda now: room.table.use_pack(token, pack, now))
        wants_remarks = request.query_params.get("remarks") == "true"
        return json_reply(PackTaken(remarks)) if wants_remarks else Response(status_code=204)

    async def _house_pack(self, request: Request) -> Response:
        room, token = await self._by_token(request)
        await room.ask(lambda now: room.table.use_pack(token, None, now))
        return Response(status_code=204)

    async def _record(self, request: Request) -> Response:
        record, name = await self._ended_match(request)
        text = await self._work.run(partial(record_bytes, record), request)
        headers = {"content-disposition": f'attachment; filename="{name}.toml"'}
        return Response(text, headers=headers, media_type="application/toml")

    async def _summary(self, request: Request) -> Response:
        record, _ = await self._ended_match(request)
        return json_reply(await self._work.run(lambda: summary_of(record), request))

    async def _replay(self, request: Request) -> Response:
        content = await self._body(request, self._hall.limits.record, "a record")
        eyes, step = request.query_params.get("eyes", "all"), request.query_params.get("step")
        return await self._replays.run(
            lambda: json_reply(replay_of(record_in(content), eyes, step)), request
        )

    async def _analysis(self, request: Request) -> Response:
        content = await self._body(request, self._hall.limits.record, "a record")
        record = await self._replays.run(lambda: record_in(content), request)
        judged = 0 if request.query_params.get("only") == "moments" else MOST_JUDGED
        work = partial(_analysis_within, self._hall.limits.coach_seconds, record, judged)
        return json_reply(await (self._reports if judged else self._replays).run(work, request))

    async def _lesson(self, request: Request) -> Response:
        wish = await self._json_body(request, TakeLesson)
        game = find_game(request.path_params["game"])
        return json_reply(await self._quick.run(lambda: lesson_after(game, wish.choices), request))

    async def _ended_match(self, request: Request) -> tuple[Record, str]:
        room, _ = await self._by_token(request)
        number = _number_in(request, "number")
        record = await self._hall.ended_match(room.code, number)
        if record is None:
            raise RefusedError("not_found", "no match of that number has ended at this table")
        return record, f"{record.game.id}-{room.code}-{number}"

    async def _by_code(self, request: Request) -> Room:
        with self._door.guessing(request):
            return await self._hall.room(request.path_params["code"])

    async def _by_token(self, request: Request) -> tuple[Room, str]:
        token = token_in(request)
        with self._door.showing(request, token):
            room = await self._hall.admit(
                request.path_params["code"],
                lambda room, _: room.table.company.roster.device_for(token),
            )
        return room, token

    async def _json_body(self, request: Request, kind: type[T]) -> T:
        return decode_body(await self._body(request, self._hall.limits.body, "a body"), kind)

    async def _body(self, request: Request, most: int, what: str) -> bytes:
        return await body_of(request, self._hall.limits, most, what)


def _number_in(request: Request, part: str) -> int:
    """0, which nothing is numbered, if that part of the address is not a number."""
    typed = request.path_params[part]
    return int(typed) if typed.isdecimal() and len(typed) < 10 else 0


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


def _pack_in(content: bytes, request: Request) -> tuple[Pack, tuple[Problem, ...]]:
    reading = read_upload(content, request)
    if reading.pack is None:
        raise PackError(reading.problems)
    if excesses := reading.pack.excesses():
        raise PackError(list(map(reading.locate, excesses)))
    cards_of(reading.pack)  # here, so that the loop finds it ready
    return reading.pack, tuple(reading.remarks)

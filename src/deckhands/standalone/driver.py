"""Answers the page's requests and frames, as a server would. web/standalone/worker.js calls it."""

import asyncio
import re
from collections.abc import Callable, Sequence
from functools import partial
from typing import Final, NamedTuple, TypeAlias
from urllib.parse import parse_qsl, unquote

from deckhands.core.errors import DeckhandsError
from deckhands.protocol import VERSION, bodies
from deckhands.protocol.codec import decode_body, decode_from_client, id_in
from deckhands.protocol.commands import Hello, Pong
from deckhands.protocol.messages import Frame, Goodbye, Welcome
from deckhands.protocol.refusals import RefusedError, refusal_for
from deckhands.service.clock import Clock
from deckhands.service.limits import Limits
from deckhands.service.room import TAKEN, RoomConnection
from deckhands.service.routes import ROUTES, STATUSES, TABLE, Call, Download, Route, too_large
from deckhands.service.runner import Runner
from deckhands.service.service import Service
from deckhands.standalone.store import BrowserStore, Database
from deckhands.table.bot_runner import BotJob
from deckhands.text.message import message
from deckhands.text.wording import encode

Reply: TypeAlias = Callable[[int, bytes], None]
"""Sends a part of a reply, with its status."""

_LIMITS: Final = Limits(balance_games=600, balance_seconds=120)


class Driver:
    def __init__(self, database: Database, seed: int | None = None) -> None:
        self.service = Service(BrowserStore(database), _WorkerRunner(), Clock(), _LIMITS, seed=seed)
        rooms = self.service.rooms
        watches = self.service.clock.watch(on_stall=rooms.wake_all), rooms.watch_for_taken_tables()
        self._background = [asyncio.create_task(one) for one in watches]

    async def request(
        self, verb: str, url: str, token: str, body: memoryview, reply: Reply
    ) -> None:
        path, call = _read_url(url)
        try:
            route, parts = _route_for(verb, path)
            if route.body and len(body) > getattr(_LIMITS, route.body):
                raise too_large(self.service, route.body)
            await self.service.rooms.let_go_of_taken_tables()
            answer = await route.answer(self.service, Call(parts, call.query, token, bytes(body)))
        except DeckhandsError as error:
            refusal = refusal_for(error)
            reply(STATUSES[refusal.reason], encode(refusal, call.language))
            return
        if isinstance(answer, _Progress):
            answer.work(partial(reply, 200))
        elif isinstance(answer, Download):
            reply(200, answer.content)
        else:
            reply(200, b"" if answer is None else encode(answer, call.language))

    def open(self, url: str, send: Callable[[str], None]) -> "Channel":
        path, call = _read_url(url)
        return Channel(self, path.split("/")[2], call.language, send)


class Channel:
    """A table's frames, both ways. It is the service's `Listener`."""

    is_busy = False

    def __init__(
        self, driver: Driver, code: str, language: str, send: Callable[[str], None]
    ) -> None:
        self._driver, self._code, self._language, self._send = driver, code, language, send
        self._connection: RoomConnection | None = None
        self._is_closed = False

    async def take(self, frame: str) -> None:
        try:
            sent = decode_from_client(frame)
        except RefusedError as error:
            self.send([refusal_for(error, id_in(frame))])
            return
        if isinstance(sent, Hello):
            await self._driver.service.rooms.let_go_of_taken_tables()
            try:
                await self._driver.service.connect(self._code, sent, self)
            except RefusedError as error:
                self.dismiss(error)
        elif self._connection is not None and not isinstance(sent, Pong):
            self._connection.send(sent)

    def close(self) -> None:
        self._is_closed = True
        if self._connection is not None:
            self._connection.close()

    def connected(self, connection: RoomConnection) -> None:
        self._connection = connection
        if self._is_closed:
            connection.close()
        self.send([Welcome(VERSION, connection.code, "", "this-computer")])

    def send(self, messages: Sequence[Frame]) -> None:
        for one in messages:
            self._send(encode(one, self._language).decode())

    def dismiss(self, error: RefusedError) -> None:
        if error.text == TAKEN:  # were the page to reconnect, two tabs would take it by turns
            error = RefusedError("stale", message("server-other-tab"))
        self.send([Goodbye(error.reason, refusal_for(error).text)])


class _WorkerRunner(Runner):
    """A worker has one thread. The page gives long work to a worker of its own, and can end it."""

    async def run_bots(self, job: BotJob, on_answers: Callable[[], None]) -> None:
        def think() -> None:
            job.run()
            on_answers()

        if job.holds_the_table:
            job.run()
        else:
            asyncio.get_running_loop().call_soon(think)  # after the table's broadcast


class _Progress(NamedTuple):
    """A reply that `work` writes line by line. It awaits nothing, so each line goes at once."""

    work: Callable[[Callable[[bytes], None]], None]


async def _open_table(service: Service, call: Call) -> bodies.Ticket:
    code, token = await service.open_table(decode_body(call.body, bodies.OpenTable))
    return bodies.Ticket(code, "", token)


async def _table_info(service: Service, call: Call) -> bodies.TableInfo:
    return await service.table_info(call.parts["code"])


async def _use_pack(service: Service, call: Call) -> bodies.PackTaken:
    return await service.use_pack(*call.ticket, call.body, call.query.get("name", ""))


async def _check_balance(service: Service, call: Call) -> _Progress:
    from deckhands.service.balance import check_balance  # the lab is slow to import

    await service.refuse_unplayable(call.body)
    limits = _LIMITS.balance_games, _LIMITS.balance_seconds
    return _Progress(partial(check_balance, call.body, call.language, *limits))


_ROUTES: Final = (
    *ROUTES,
    Route("POST", "/tables", _open_table, "body"),
    Route("GET", TABLE, _table_info),
    Route("PUT", TABLE + "/pack", _use_pack, "pack"),
    Route("POST", "/packs/balance", _check_balance, "pack"),
)


def _route_for(verb: str, path: str) -> tuple[Route, dict[str, str]]:
    for route in (one for one in _ROUTES if one.verb == verb):
        if found := re.fullmatch(re.sub(r"{(\w+)}", r"(?P<\1>[^/]+)", route.path), path):
            return route, {name: unquote(part) for name, part in found.groupdict().items()}
    raise RefusedError("not_found", f"the static site has no route for {verb} {path}")


def _read_url(url: str) -> tuple[str, Call]:
    path, _, query = url.partition("?")
    return path, Call({}, dict(parse_qsl(query)))

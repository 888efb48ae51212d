"""One WebSocket: its hello, its commands and its heartbeat."""

import asyncio
from functools import partial
from typing import Final

from starlette.websockets import WebSocket

from deckhands.core.errors import DeckhandsError
from deckhands.protocol import PING_EVERY, SILENCE, VERSION
from deckhands.protocol.codec import decode_from_client, id_in
from deckhands.protocol.commands import Abandon, Command, Hello, Play, Pong, Signal, Start
from deckhands.protocol.messages import Ack, Ping, Welcome
from deckhands.protocol.refusals import RefusedError, refusal_for
from deckhands.server.door import Door
from deckhands.server.outbox import Outbox
from deckhands.server.rations import Ration
from deckhands.server.room import Job, Kind, Room
from deckhands.table.feed import Feed

_SECONDS_OF_BURST: Final = 3
_FRAMES_REFUSED_IN_A_FLOOD: Final = 100


class Session:
    def __init__(self, socket: WebSocket, door: Door) -> None:
        self._socket = socket
        self._door = door
        self._limits, self._clock = door.hall.limits, door.hall.clock
        self._outbox = Outbox(socket, self._limits.backlog)
        burst = self._limits.commands * _SECONDS_OF_BURST
        self._commands = Ration(burst, _SECONDS_OF_BURST, self._clock())
        self._patience = Ration(_FRAMES_REFUSED_IN_A_FLOOD, 60, self._clock())
        self._place: tuple[Room, Feed] | None = None
        self._loop = asyncio.get_running_loop()
        self._heard_at = self._loop.time()
        self._pings = 0
        self._pinged_at: dict[int, float] = {}

    async def run(self) -> None:
        await self._socket.accept()
        helpers = [asyncio.create_task(self._listen()), asyncio.create_task(self._beat())]
        try:
            await self._outbox.deliver()
        finally:
            for helper in helpers:
                helper.cancel()
            self._leave()

    async def _listen(self) -> None:
        try:
            if (first := await self._next_frame()) is not None:
                await self._enter(first)
            while not self._outbox.closed and (frame := await self._next_frame()) is not None:
                self._take(frame)
        except RefusedError as error:
            self._outbox.dismiss(error)
        finally:
            self._outbox.close()

    async def _next_frame(self) -> bytes | None:
        message = await self._socket.receive()
        if message["type"] != "websocket.receive":
            return None
        self._heard_at = self._loop.time()
        frame: bytes = message.get("bytes") or (message.get("text") or "").encode()
        return frame

    def _decode(self, frame: bytes) -> Hello | Pong | Command:
        if len(frame) > self._limits.frame:
            raise RefusedError("too_large", f"a frame is at most {self._limits.frame} bytes long")
        return decode_from_client(frame)

    async def _enter(self, frame: bytes) -> None:
        hello = self._decode(frame)
        if not isinstance(hello, Hello):
            raise RefusedError("malformed", "the first frame must be a hello")
        with self._door.showing(self._socket, hello.token):
            code = self._socket.path_params["code"]
            await self._door.hall.admit(code, partial(self._connect, hello))

    def _connect(self, hello: Hello, room: Room, now: float) -> None:
        if self._outbox.closed:
            return
        feed, site = room.table.connect(hello, now), self._door.site_for(self._socket)
        self._place, room.listeners[feed] = (room, feed), self._outbox
        others = tuple(f"{base}/t/{room.code}" for base in site.other_bases)
        self._outbox.send([Welcome(VERSION, room.code, site.link(room.code), site.reach, others)])
        self._ping()

    def _leave(self) -> None:
        if self._place is not None:
            room, feed = self._place
            del room.listeners[feed]
            room.post(Job("stores nothing", partial(room.table.disconnect, feed), lambda _: None))

    def _take(self, frame: bytes) -> None:
        now = self._clock()
        try:
            if not self._commands.take(now):
                most = self._limits.commands
                raise RefusedError("too_fast", f"a connection may send {most} frames a second")
            message = self._decode(frame)
            if isinstance(message, Hello):
                raise RefusedError("malformed", "only the first frame is a hello")
        except RefusedError as error:
            if error.reason == "too_fast" and not self._patience.take(now):
                raise
            self._outbox.send([refusal_for(error, id_in(frame))])
            return
        assert self._place is not None
        room, feed = self._place
        if not isinstance(message, Pong):
            act, done = partial(room.table.handle, feed, message), partial(self._answer, message)
            room.post(Job(_kind_of(message), act, done))
        elif message.number in self._pinged_at:
            feed.measure(now - self._pinged_at.pop(message.number))

    def _answer(self, command: Command, error: DeckhandsError | None) -> None:
        self._outbox.send([Ack(command.id) if error is None else refusal_for(error, command.id)])
        assert self._place is not None
        if error is not None and isinstance(command, Play):
            self._place[1].repeat()
        elif not isinstance(command, Play | Signal):
            self._place[1].repeat_state()

    async def _beat(self) -> None:
        silence, stalls = self._limits.silence, self._door.hall.stalls
        ping_every = min(PING_EVERY, PING_EVERY * silence / SILENCE)
        while (left := self._heard_at + silence - self._loop.time()) > 0:
            stalls_seen = stalls.count()
            await asyncio.sleep(min(ping_every, left))
            if stalls.count() != stalls_seen:  # the silence was ours
                self._heard_at = self._loop.time()
            if self._place is not None:
                self._ping()
        self._outbox.dismiss(
            RefusedError("unavailable", f"nothing was heard for {silence} seconds")
        )

    def _ping(self) -> None:
        self._pings += 1
        self._pinged_at = {self._pings: self._clock()}
        self._outbox.send([Ping(self._pings)])


def _kind_of(command: Command) -> Kind:
    if isinstance(command, Start | Abandon):
        return "stores alone"
    return "stores nothing" if isinstance(command, Signal) else "stores"

"""One client's WebSocket: its hello, its commands, its heartbeat and its outgoing frames."""

import asyncio
from collections import deque
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from typing import Final

from starlette.websockets import WebSocket, WebSocketDisconnect

from deckhands.protocol import PING_EVERY, SILENCE, VERSION
from deckhands.protocol.codec import decode_from_client, id_in
from deckhands.protocol.commands import Command, Hello, Pong
from deckhands.protocol.messages import Frame, Goodbye, Ping, TableMessage, Welcome
from deckhands.protocol.refusals import TEMPORARY, RefusedError, refusal_for
from deckhands.server.addresses import Site
from deckhands.server.rate_limits import RateLimits, TokenBucket
from deckhands.server.socket_protocol import IN_SCOPE, SocketProtocol
from deckhands.service.room import RoomConnection
from deckhands.service.service import Service
from deckhands.text.message import message
from deckhands.text.wording import encode

_SECONDS_OF_BURST: Final = 3
_FRAMES_REFUSED_IN_A_FLOOD: Final = 100

_SECONDS_TO_SAY_GOODBYE: Final = 1.0
_LONG_FRAME: Final = 65_536
_PING: Final = encode(Ping(0))
_TRY_AGAIN_LATER: Final = 1013
_POLICY_VIOLATION: Final = 1008


class SocketSession:
    """The service's `Listener` for one socket."""

    is_busy = False  # a client that is slow to read delays nobody: see `Outbox`

    def __init__(
        self, socket: WebSocket, language: str, service: Service, site: Site, rates: RateLimits
    ) -> None:
        self._socket, self._service, self._rates = socket, service, rates
        self._site = site.as_reached_by(socket.headers.get("host", ""))
        self._limits, self._clock = service.limits, service.clock
        self._protocol: SocketProtocol = socket.scope["state"][IN_SCOPE]
        self._outbox = Outbox(socket, self._limits.backlog, language, self._protocol.write_now)
        burst = self._limits.commands * _SECONDS_OF_BURST
        self._commands = TokenBucket(burst, _SECONDS_OF_BURST, self._clock.now())
        self._patience = TokenBucket(_FRAMES_REFUSED_IN_A_FLOOD, 60, self._clock.now())
        self._connection: RoomConnection | None = None
        self._loop = asyncio.get_running_loop()
        self._heard_at = self._loop.time()
        self._pings = 0
        self._pinged_at: dict[int, float] = {}

    def connected(self, connection: RoomConnection) -> None:
        if self._outbox.closed:
            connection.close()
            return
        self._connection, site, code = connection, self._site, connection.code
        others = tuple(f"{base}/t/{code}" for base in site.other_bases)
        self._outbox.send([Welcome(VERSION, code, site.link(code), site.reach, others)])
        self._ping()

    def send(self, messages: Sequence[TableMessage]) -> None:
        self._outbox.send(messages)

    def dismiss(self, error: RefusedError) -> None:
        self._outbox.dismiss(error)

    async def run(self) -> None:
        await self._socket.accept()
        helpers = [asyncio.create_task(self._listen()), asyncio.create_task(self._beat())]
        try:
            await self._outbox.deliver()
        finally:
            for helper in helpers:
                helper.cancel()
            if self._connection is not None:
                self._connection.close()

    async def _listen(self) -> None:
        try:
            if (first := await self._next_frame()) is not None:
                await self._enter(first)
                self._protocol.on_frame = self._take
            while not self._outbox.closed and (frame := await self._next_frame()) is not None:
                self._take(frame)
        except RefusedError as error:
            self._outbox.dismiss(error)
        finally:
            self._outbox.close()

    async def _next_frame(self) -> bytes | None:
        event = await self._socket.receive()
        if event["type"] != "websocket.receive":
            return None
        self._heard_at = self._loop.time()
        frame: bytes = event.get("bytes") or (event.get("text") or "").encode()
        return frame

    def _decode(self, frame: bytes) -> Hello | Pong | Command:
        if len(frame) > self._limits.frame:
            raise RefusedError("too_large", f"a frame is at most {self._limits.frame} bytes long")
        return decode_from_client(frame)

    async def _enter(self, frame: bytes) -> None:
        hello = self._decode(frame)
        if not isinstance(hello, Hello):
            raise RefusedError("malformed", "the first frame must be a hello")
        with self._rates.counting_token_use(self._socket, hello.token):
            code = self._socket.path_params["code"]
            await self._service.connect(code, hello, self)

    def _take(self, frame: bytes) -> None:
        if self._outbox.closed:
            return
        self._heard_at, now = self._loop.time(), self._clock.now()
        try:
            if not self._commands.take(now):
                most = self._limits.commands
                raise RefusedError("too_fast", message("server-too-many-frames", most=most))
            sent = self._decode(frame)
            if isinstance(sent, Hello):
                raise RefusedError("malformed", "only the first frame is a hello")
        except RefusedError as error:
            if error.reason == "too_fast" and not self._patience.take(now):
                self._outbox.dismiss(error)
            self._outbox.send([refusal_for(error, id_in(frame))])
            return
        assert self._connection is not None
        if not isinstance(sent, Pong):
            self._connection.send(sent)
        elif sent.number in self._pinged_at:
            self._connection.measure(now - self._pinged_at.pop(sent.number))

    async def _beat(self) -> None:
        silence = self._limits.silence
        ping_every = min(PING_EVERY, PING_EVERY * silence / SILENCE)
        while (left := self._heard_at + silence - self._loop.time()) > 0:
            stalls_seen = self._clock.stalls()
            await asyncio.sleep(min(ping_every, left))
            if self._clock.stalls() != stalls_seen:  # the server stalled, not the client
                self._heard_at = self._loop.time()
            if self._connection is not None:
                self._ping()
        self._outbox.dismiss(
            RefusedError("unavailable", message("server-silence", seconds=silence))
        )

    def _ping(self) -> None:
        self._pings += 1
        self._pinged_at = {self._pings: self._clock.now()}
        self._outbox.send([Ping(self._pings)])


class Outbox:
    """A bounded queue of frames for one client. A client that falls too far behind is dismissed.

    The largest batch does not count against the limit, since it may be all of a long match.
    """

    def __init__(
        self,
        socket: WebSocket,
        most_bytes: int,
        language: str,
        write_now: Callable[[Iterable[bytes]], bool],
    ) -> None:
        self.closed = False
        self._write_now = write_now
        self._socket = socket
        self._most_bytes = most_bytes
        self._language = language
        self._frames: deque[bytes] = deque()
        self._bytes = 0
        self._largest_batch = 0  # since the client last caught up
        self._filled = asyncio.Event()
        self._deadline: asyncio.Timeout | None = None
        self._close_code = 1000

    def send(self, messages: Sequence[Frame]) -> None:
        if self._bytes > self._most_bytes + self._largest_batch:
            self._frames.clear()
            self._bytes = 0
            self.dismiss(RefusedError("unavailable", message("server-behind")))
        if self.closed:
            return
        before = self._bytes
        for one in messages:
            self._frames.append(frame := encode(one, self._language))
            self._bytes += len(frame)
            if len(frame) > _LONG_FRAME:
                # The usual pings wait behind it all, and a client that is reading is not silent.
                self._frames.append(_PING)
                self._bytes += len(_PING)
        self._largest_batch = max(self._largest_batch, self._bytes - before)
        if not before:  # soon, so that an ack and its update share a write
            asyncio.get_running_loop().call_soon(self._flush)

    def _flush(self) -> None:
        """A few frames for a client that keeps up go at once. Any others wait for `deliver`."""
        is_easy = self._bytes <= _LONG_FRAME and not self._filled.is_set()
        if is_easy and self._write_now(self._frames):
            self._frames.clear()
            self._bytes = self._largest_batch = 0
        else:
            self._filled.set()

    def dismiss(self, error: RefusedError) -> None:
        if not self.closed:
            goodbye = Goodbye(error.reason, refusal_for(error).text)
            self._frames.append(encode(goodbye, self._language))
            self._close_code = _TRY_AGAIN_LATER if error.reason in TEMPORARY else _POLICY_VIOLATION
            self.close()

    def close(self) -> None:
        if not self.closed and self._deadline is not None:
            self._deadline.reschedule(asyncio.get_running_loop().time() + _SECONDS_TO_SAY_GOODBYE)
        self.closed = True
        self._filled.set()

    async def deliver(self) -> None:
        """Runs until the connection ends, from either side."""
        # Starlette raises RuntimeError for a socket that has already closed.
        with suppress(TimeoutError, WebSocketDisconnect, RuntimeError):
            async with asyncio.timeout(None) as self._deadline:
                while self._frames or not self.closed:
                    await self._filled.wait()
                    while self._frames:
                        frame = self._frames.popleft()
                        self._bytes -= len(frame)
                        await self._socket.send_text(frame.decode())
                    self._largest_batch = 0
                    self._filled.clear()
                await self._socket.close(self._close_code)
        self.closed = True

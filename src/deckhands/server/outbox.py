"""The frames on their way to one client. A client that is slow to read them delays nobody else."""

import asyncio
from collections import deque
from collections.abc import Sequence
from contextlib import suppress
from typing import Final

from starlette.websockets import WebSocket, WebSocketDisconnect

from deckhands.protocol.codec import encode
from deckhands.protocol.messages import Frame, Goodbye, Ping
from deckhands.protocol.refusals import PASSING, RefusedError, refusal_for

_SECONDS_TO_SAY_GOODBYE: Final = 1.0
_LONG_FRAME: Final = 65_536
_TRY_AGAIN_LATER: Final = 1013
_POLICY_VIOLATION: Final = 1008


class Outbox:
    """The largest batch does not count against the limit: it may be all of a long match."""

    def __init__(self, socket: WebSocket, most_bytes: int) -> None:
        self.closed = False
        self._socket = socket
        self._most_bytes = most_bytes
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
            self.dismiss(RefusedError("unavailable", "this connection has fallen too far behind"))
        if not self.closed:
            before = self._bytes
            for frame in map(encode, messages):
                # The usual pings wait behind it all, and a client that is reading is not silent.
                frames = (frame, encode(Ping(0))) if len(frame) > _LONG_FRAME else (frame,)
                self._frames += frames
                self._bytes += sum(map(len, frames))
            self._largest_batch = max(self._largest_batch, self._bytes - before)
            self._filled.set()

    def dismiss(self, error: RefusedError) -> None:
        if not self.closed:
            self._frames.append(encode(Goodbye(error.reason, refusal_for(error).text)))
            self._close_code = _TRY_AGAIN_LATER if error.reason in PASSING else _POLICY_VIOLATION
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

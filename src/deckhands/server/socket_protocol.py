"""Our changes to uvicorn's WebSocket protocol: short cuts round ASGI, and a firm goodbye.

Through ASGI, each frame would wake a task and pass through a dozen coroutines.
"""

from collections.abc import Callable, Iterable
from typing import Final

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import Frame
from websockets.protocol import State

IN_SCOPE: Final = "deckhands.protocol"

_SECONDS_TO_LINGER: Final = 1.0
_LONGEST_CLOSING_FRAME: Final = 1024


class SocketProtocol(WebSocketsSansIOProtocol):
    """The application finds it in a socket's scope, under `IN_SCOPE`."""

    on_frame: Callable[[bytes], None] | None = None
    """If set, it gets each plain frame at once, unless earlier ones still wait to be received."""

    async def run_asgi(self) -> None:
        self.scope["state"][IN_SCOPE] = self
        await super().run_asgi()
        self.on_frame = None
        # A dismissed client could otherwise hold the connection open by not reading.
        self.loop.call_later(_SECONDS_TO_LINGER, self.transport.abort)

    def data_received(self, data: bytes) -> None:
        if self.close_sent and len(data) > _LONGEST_CLOSING_FRAME:
            self.transport.pause_reading()
        else:
            super().data_received(data)

    def handle_text(self, event: Frame) -> None:
        data = bytes(event.data)
        if self.on_frame and event.fin and data.isascii() and self.queue.empty():
            self.on_frame(data)
        else:
            super().handle_text(event)

    def write_now(self, frames: Iterable[bytes]) -> bool:
        """Sends text frames in one write, unless the client is behind or the socket is closing."""
        is_open = self.conn.state is State.OPEN and not self.transport.is_closing()
        if not (is_open and self.writable.is_set()):
            return False
        for frame in frames:
            self.conn.send_text(frame)
        self.transport.write(b"".join(self.conn.data_to_send()))
        return True
